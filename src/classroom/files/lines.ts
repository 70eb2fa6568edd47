// An SVG does not wrap its text, so the lines of a sentence are chosen here.
import { cumsum, minIndex } from 'd3-array';
import { range } from '../../core/math';

/** The marks that open an isolate, and the one that closes it. They have no width. */
const ISOLATES = /[\u2066-\u2069]/g;
const CLOSE = '\u2069';

export const withoutIsolates = (text: string): string => text.replace(ISOLATES, '');

export const withDirection = (text: string, rtl: boolean): string =>
  `${rtl ? '\u2067' : '\u2066'}${text}${CLOSE}`;

/** The scripts that put no space between words, and their punctuation. Korean has spaces. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\u3001-\u303F\uFF01-\uFF65]/u;
const NEVER_FIRST = /[\s\p{Pe}\p{Pf}\p{Term}…—·・ー々%％]/u;
/** A number stays with the word that it counts. */
const NEVER_LAST = /[\p{Ps}\p{Pi}\d\u00A0\u202F]/u;

function canBreak(before: string, after: string): boolean {
  const last = Array.from(withoutIsolates(before)).at(-1);
  const first = Array.from(withoutIsolates(after)).at(0);
  if (!last || !first || NEVER_LAST.test(last) || NEVER_FIRST.test(first)) return false;
  return last === ' ' || UNSPACED.test(last + first);
}

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** A text, cut wherever a line may end. Each word keeps its punctuation and the space after it. */
export function wordsOf(text: string): string[] {
  const words = [''];
  for (const { segment } of segmenter.segment(text)) {
    if (canBreak(words[words.length - 1], segment)) words.push(segment);
    else words[words.length - 1] += segment;
  }
  return words;
}

/** Each line is drawn alone, so an isolate that runs over is closed, and opened again in the next. */
function selfContained(lines: string[]): string[] {
  const open: string[] = [];
  return lines.map((line) => {
    const reopened = open.join('');
    for (const mark of line.match(ISOLATES) ?? []) {
      if (mark === CLOSE) open.pop();
      else open.push(mark);
    }
    return reopened + line.replace(/ (?=[\u2066-\u2069]*$)/, '') + CLOSE.repeat(open.length);
  });
}

/** A text in `count` lines of about the same width, or in fewer if it has too few words. */
export function toLines(text: string, count: number, widthOf: (text: string) => number): string[] {
  const words = wordsOf(text);
  const edges = cumsum(words, (word) => widthOf(word));
  const ends = range(1, count - 1).map(
    (line) => 1 + minIndex(edges, (edge) => Math.abs(edge - (widthOf(text) * line) / count)),
  );
  const lines = [0, ...ends].map((start, line) => words.slice(start, ends[line]).join(''));
  return selfContained(lines.filter(Boolean));
}
