import { t } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';

/** The most characters in a set-up field. */
export const FIELD_LIMIT = 20_000;

/** The most characters, or bytes, in a pasted or opened file. */
export const FILE_LIMIT = 10_000_000;

export const overLimit = (limit: number): string =>
  t('This is too long. The limit is {limit, plural, one {# character} other {# characters}}.', {
    limit,
  });

export const tooLong = (limit: number): Parsed<never> => fail(overLimit(limit));

// Byte order marks, zero-width spaces, direction marks, broken surrogates and noncharacters ride
// along with pasted text. Joiners stay, since emoji and some scripts need them.
const INVISIBLE =
  /[\uFEFF\u00AD\u061C\u200B\u200E\u200F\u2060\u202A-\u202E\u2066-\u2069\p{Cs}\p{NChar}]|(?![\t\n])\p{Cc}/gu;

/** Text as it looks: one kind of line break, no invisible characters, no space around it. */
export const tidy = (text: string): string =>
  text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .normalize()
    .trim();

/** List separators: a comma or a semicolon of any script, or a line break. */
export const COMMA = /[,，、､،፣]/;
export const SEMICOLON = /[;；؛፤]/;
export const SEPARATOR = new RegExp(`${COMMA.source}|${SEMICOLON.source}|\\n`);

/** Without case or accents, as a pupil in a hurry types a name. */
export const foldText = (text: string): string =>
  tidy(text)
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();

/** Unicode keeps each script's ten digits together, from 0 to 9. */
function valueOfDigit(code: number): number {
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

/** Full-width characters and any script's digits as ASCII. NFKC would also turn 10² into 102. */
export const toAscii = (text: string): string =>
  text.replace(/[\u2212\uFF01-\uFF5E]|[^\P{Nd}0-9]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    if (code >> 8 === 0xff) return String.fromCharCode(code - 0xfee0);
    return character === '−' ? '-' : String(valueOfDigit(code));
  });

const segmenter = new Intl.Segmenter('en');

/** The characters as a reader counts them: an emoji or an accented letter is one. */
export const graphemes = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

const CLOSERS = new Map(
  ['[]', '()', '{}', '""', "''", '``', '“”', '‘’', '„“', '«»'].map(([open, close]) => [
    open,
    close,
  ]),
);

/** Whether the first character is closed by the last, unlike in `'a', 'b'`. */
function isEnclosed(text: string): boolean {
  const closer = CLOSERS.get(text[0]);
  if (text.length < 2 || closer === undefined || closer !== text.at(-1)) return false;
  const [firstClose, nextOpen] = [text.indexOf(closer, 1), text.indexOf(text[0], 1)];
  return firstClose === text.length - 1 || (nextOpen > 0 && nextOpen < firstClose);
}

/** Drops the brackets and quotes that enclose a text. */
export function unwrap(text: string): string {
  let inner = text.trim();
  while (isEnclosed(inner)) inner = inner.slice(1, -1).trim();
  return inner;
}

/** Decodes UTF-8 or UTF-16. `isStart` says that the bytes may end in mid-character. */
export function decodeText(bytes: Uint8Array, isStart = false): Parsed<string> {
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows in the zero byte that goes with an ASCII character.
  const littleEndian = (first === 0xff && second === 0xfe) || second === 0;
  const bigEndian = (first === 0xfe && second === 0xff) || first === 0;
  const encoding = littleEndian ? 'UTF-16LE' : bigEndian ? 'UTF-16BE' : 'UTF-8';
  try {
    return ok(new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: isStart }));
  } catch {
    return fail(
      t('It is not valid {encoding} text. Save or print it in the encoding UTF-8.', { encoding }),
    );
  }
}
