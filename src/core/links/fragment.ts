/** The syntax of a link: a route, and the values of each parameter in order. */
export interface Fragment {
  route: string;
  query: Map<string, string[]>;
}

export const LINK_LIMIT = 250_000;

const TRACKING =
  /^(utm_\w+|authuser|usp|fbclid|gclid|dclid|gbraid|wbraid|msclkid|yclid|twclid|ttclid|igshid|mc_[ce]id|_ga|_gl|_hs\w+)$/;

const decode = (text: string): string => decodeURIComponent(text.replaceAll('+', ' '));

const percentCode = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;

const encode = (text: string): string =>
  encodeURIComponent(text)
    .replaceAll('%20', '+')
    .replaceAll('%2C', ',')
    .replace(/[()]/g, percentCode); // Either would end a link in Markdown.

/** Whether a text could hold a packed link, which only `readPackedLink` reads. */
export const mayBePacked = (text: string): boolean => /z(\/|%2F)/i.test(text);

/** Takes what follows the `#`. It throws a URIError on a broken % code. */
export function parseFragment(text: string): Fragment {
  const [, path = '', search = ''] = /^([^?&]*)[?&]?(.*)$/s.exec(text) ?? [];
  const query = new Map<string, string[]>();
  for (const pair of search.split('&')) {
    const [name, ...rest] = pair.split('=');
    const key = decode(name).trim().toLowerCase();
    if (pair === '' || TRACKING.test(key)) continue;
    const values = query.get(key) ?? [];
    values.push(decode(rest.join('=')));
    query.set(key, values);
  }
  return { route: decode(path).toLowerCase().split('/').filter(Boolean).join('/'), query };
}

export function formatFragment(route: string, pairs: (readonly [string, string])[]): string {
  const search = pairs
    .map(([name, value]) => `${name}=${encode(value)}`)
    .join('&')
    // A chat would take closing punctuation for the sentence's, and cut it off.
    .replace(/[.!*'_~]$/, percentCode);
  return `#/${route}${search && `?${search}`}`;
}
