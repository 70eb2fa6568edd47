import { string } from 'valibot';
import { tidy, tooLong, unwrap } from '../core/input/text';
import { type Link, writeLink } from '../core/links/link';
import { t } from '../core/messages/t';
import { fail, ok, type Parsed } from '../core/parsed';
import { quoted, sentences } from '../core/words';
import { storageRecord } from './storage';

const LENGTH_LIMIT = 2_000;
export const EXAMPLE_ADDRESS = 'https://school.example/deckstep/';

const refuse = (cause: string): Parsed<never> =>
  fail(sentences(cause, t('Use one such as {example}.', { example: EXAMPLE_ADDRESS })));

/** Where pupils reach the app, if not where the teacher has it open. Empty when there is none. */
export const publicAddress = storageRecord('deckstep.publicAddress', 1, string());

/** Whether an address works on this computer alone. */
export const isLocal = (address: string): boolean =>
  /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/** http for what looks like a local server (an IP address, a local name, a port), else https. */
function schemeFor(text: string): string {
  const [, name = '', port] = /^(\[.*\]|[^/:?#]*)(?::(\d+))?/.exec(text) ?? [];
  const inTheRoom = /^[\d.]+$|^[^.]+$|\.(local|lan|home|internal)$/i.test(name);
  return (port ? !/^8?443$/.test(port) : inTheRoom) ? 'http://' : 'https://';
}

function parseAddress(text: string): URL | undefined {
  try {
    const url = new URL(text);
    // A browser would pad out a number such as 192.168.1, to some other computer's.
    const padded = /^[\d.]+$/.test(url.hostname) && !text.includes(url.hostname);
    // A mistyped https:// would pass for a computer's name, or leave its slashes in the path.
    const mistyped = /^https?$|[^\w.:[\]-]/.test(url.hostname) || url.pathname.includes('//');
    const isWeb = /^https?:$/.test(url.protocol) && !/\s/.test(text);
    return isWeb && !padded && !mistyped ? url : undefined;
  } catch {
    return undefined; // The oldest supported browsers lack URL.canParse.
  }
}

export function parsePublicAddress(typed: string): Parsed<string> {
  if (typed.length > LENGTH_LIMIT) return tooLong(LENGTH_LIMIT);
  const text = unwrap(tidy(typed));
  if (text === '') return ok('');
  const url = parseAddress(/^[a-z][\w+.-]*:(?!\d)/i.test(text) ? text : schemeFor(text) + text);
  if (!url) return refuse(t('{text} is not a web address.', { text: quoted(text) }));
  if (isLocal(url.href))
    return refuse(t('{text} works only on this computer.', { text: quoted(url.host) }));
  // The app's files are found relative to its folder, so a folder needs its closing slash.
  return ok(url.origin + url.pathname + (/(\/|\.html?)$/.test(url.pathname) ? '' : '/'));
}

export function savedAddress(): string {
  const parsed = parsePublicAddress(publicAddress.read() ?? '');
  return parsed.ok ? parsed.value : '';
}

/** What stands before the `#` of a shared link. */
export const siteOf = (base: string): string => base || location.origin + location.pathname;

/** A link's whole URL, at the public address if one is saved. */
export const publicUrl = (link: Link): string => siteOf(savedAddress()) + writeLink(link);
