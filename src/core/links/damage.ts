// What mail, chat and course pages do to a link. Deckstep encodes # ? & = and / inside a value, so
// the patterns here never match a link that it wrote.
import { tidy } from '../input/text';

const ESCAPED_AMPERSAND = /(&|%26(?=(amp|#0*38|#x0*26);))((amp|#0*38|#x0*26)(;|%3B))+/gi;

/** A link given without its address, as in `throw?n=7`. */
const BARE = /^\/?[a-z]+\/?([?&]|#(?!\/)|$)/i;

/** Ways to find where the fragment starts, the most reliable first. */
const STARTS = [/#(?=\/)/, /%23(?=\/|%2F)/i, /#/];

/** A parameter that was appended with `?`, or whose `&` was encoded. A slide's link has its own `?`. */
const BAD_SEPARATOR = /(%26|%3F|\?(?<!show=[#/\w]{0,20}\?))(?=[\w-]+=)/gi;

/** Facebook's mark, which it appends as a second fragment. */
const FACEBOOK = '_=_';

/** Splits a URL into what stands before the `#`, and the fragment if it has one. */
export function splitAddress(typed: string): { address: string; fragment?: string } {
  const text = tidy(typed)
    .replace(/^<(.*)>$/s, '$1')
    .replace(ESCAPED_AMPERSAND, '&');
  const start = BARE.test(text) ? undefined : STARTS.map((sign) => sign.exec(text)).find(Boolean);
  if (start)
    return {
      address: text.slice(0, start.index),
      fragment: text.slice(start.index + start[0].length),
    };
  return /^\w+:\/\//.test(text) ? { address: text } : { address: '', fragment: text };
}

/** Undoes unambiguous damage, such as a doubled fragment. It throws on a broken % code. */
export function repairFragment(fragment: string): string {
  const [first, ...appended] = fragment.replace(/(?<=\d)#$/, '').split(/#|%23(?=\/|_=_)/);
  const isCopy = (part: string): boolean => part.replace(/^\//, '') === first.replace(/^\//, '');
  return [first, ...appended.filter((part) => !isCopy(part))]
    .filter((part) => part !== FACEBOOK)
    .join('#')
    .replace(/^(?=[^?&=]*%3F)[^?&=]*(?=&|$)/i, decodeURIComponent) // Encoded as a whole.
    .replace(BAD_SEPARATOR, '&');
}

/** An ending, such as `).`, that may be from the text around a link, or part of a card's label. */
export function doubtfulEnd(fragment: string): string {
  const endings = [
    /https?:\/\/.*/s,
    /(?<!=)#\/.*/s,
    /#(?<=^[^#]*#)[^#&,]*$/,
    /([.,;:!?)\]}>'"*_~]|%3E|%22){1,5}$/i, // A browser encodes > and ".
  ];
  return endings.map((ending) => ending.exec(fragment)?.[0]).find(Boolean) ?? '';
}
