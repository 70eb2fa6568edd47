import { tidy, tooLong } from './input/text';
import { fail, ok, type Parsed } from './parsed';

/** The syntax of a link: a route, and the values of each parameter in order. */
export interface Fragment {
  route: string;
  query: Map<string, string[]>;
}

export const LINK_LIMIT = 250_000;

const TRACKING =
  /^(utm_\w+|fbclid|gclid|dclid|gbraid|wbraid|msclkid|yclid|twclid|ttclid|igshid|mc_[ce]id|_ga|_gl|_hs\w+)$/;

const decode = (text: string): string => decodeURIComponent(text.replaceAll('+', ' '));

const encode = (text: string): string =>
  encodeURIComponent(text).replaceAll('%20', '+').replaceAll('%2C', ',');

/** Takes a whole address, its fragment, or the bare `throw?n=7`. */
export function parseFragment(typed: string): Parsed<Fragment> {
  if (typed.length > LINK_LIMIT) return tooLong(LINK_LIMIT);
  if (/^\w+:\/\/[^#?]*\?[^#]*$/.test(typed.trim())) {
    return fail('The link has no #, so its set-up cannot be read. It should end like #/throw?n=7.');
  }
  const text = tidy(typed)
    .replace(/^<(.*)>$/s, '$1')
    .replace(/^([^#]*#|\w+:\/\/[^#]*$)/, '')
    .replace(/&(amp;)+/gi, '&') // Copied out of HTML.
    .replace(/\?(?=utm_|fbclid=)/g, '&'); // Appended by a mailer that ignored the fragment.
  const [, path = '', search = ''] = /^([^?&]*)[?&]?(.*)$/s.exec(text) ?? [];

  try {
    const query = new Map<string, string[]>();
    for (const pair of search.split('&')) {
      const [name, ...rest] = pair.split('=');
      const key = decode(name).trim().toLowerCase();
      if (pair === '' || TRACKING.test(key)) continue;
      const values = query.get(key) ?? [];
      values.push(decode(rest.join('=')));
      query.set(key, values);
    }
    return ok({ route: decode(path).toLowerCase().split('/').filter(Boolean).join('/'), query });
  } catch {
    return fail(
      'The link is damaged: a % code in it is cut off or wrong. Copy the whole link again.',
    );
  }
}

export function formatFragment(route: string, pairs: (readonly [string, string])[]): string {
  const search = pairs.map(([name, value]) => `${name}=${encode(value)}`).join('&');
  return `#/${route}${search && `?${search}`}`;
}
