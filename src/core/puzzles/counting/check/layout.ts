import { type Evidence, isSeat } from './reading';
import { isWord, type Token } from './tokens';

/** How turns are printed, learned from the first: where the seat lies, and what marks the two. */
export interface Layout {
  count: Token;
  seat: Token;
  offset: number;
  mark: Trait;
}

/** What the numbers of one column share: their words, their place, or both. */
interface Trait {
  words: boolean;
  place: (token: Token) => number;
  /** Set if one number out of place would throw it off, so that it allows no asides. */
  brittle?: boolean;
}

export const MARKS: Trait[] = [
  { words: true, place: () => 0 },
  { words: true, place: ({ rank }) => rank },
  { words: true, place: ({ index }) => index % 2, brittle: true },
  { words: false, place: ({ rank }) => rank },
];

export const canCount = ({ value, named }: Token): boolean => value >= 0 && !named;

export const isOnOneLine = ({ count, seat }: Layout): boolean => count.line === seat.line;

/** What tells one layout from another. */
export function keyOf(layout: Layout): string {
  const { count, seat, offset, mark } = layout;
  const [left, right] = offset > 0 ? [count, seat] : [seat, count];
  const words = [isOnOneLine(layout) ? '' : `${left.before}\n`, left.after, right.before];
  return [offset, MARKS.indexOf(mark), mark.place(count), ...(mark.words ? words : [])].join(' ');
}

/** Whether a token is a turn's number. On one line, what is outside the pair is only a remark. */
export function isTurn(layout: Layout, tokens: Token[], index: number): boolean {
  const { count, seat, offset, mark } = layout;
  const [number, speaker] = [tokens[index], tokens[index + offset]];
  if (!speaker || !canCount(number) || mark.place(number) !== mark.place(count)) return false;
  const together = speaker.line === number.line;
  if (!mark.words) return together;
  if (together !== isOnOneLine(layout)) return false;
  if (!together) return number.before === count.before && speaker.before === seat.before;
  return offset > 0
    ? number.after === count.after && speaker.before === seat.before
    : speaker.after === seat.after && number.before === count.before;
}

/**
 * Where line ends do not part the turns, a seat could go with the number before it or the one after.
 * The wrong choice leaves half a turn over, one stride before the first.
 */
export function leavesOrphan(
  layout: Layout,
  tokens: Token[],
  start: number,
  second: number,
): boolean {
  const { count, seat, offset } = layout;
  if (isOnOneLine(layout) && tokens[second].line !== count.line) return false;
  const isLike = (token: Token | undefined, model: Token): boolean =>
    token?.after === model.after &&
    (token.before === model.before || (token.rank === 0 && !isWord(model.before)));
  const zeroth = 2 * start - second;
  return (
    isLike(tokens[zeroth + offset], seat) ||
    (isLike(tokens[zeroth], count) && tokens[zeroth].value === count.value - 1)
  );
}

/** Who says a number in a stretch that is worded unlike the other turns, if that is plain. */
export function seatInAside(
  { run }: Evidence,
  { seat }: Layout,
  aside: Token[],
  number: number,
): Token | undefined {
  const isSeatLabel = (label: string): boolean => isWord(label) && label === seat.before;
  const counts = aside.filter(
    (token) => token.value === number && canCount(token) && !isSeatLabel(token.before),
  );
  const beside = aside.filter((token) =>
    counts.some((count) => count !== token && count.line === token.line),
  );
  const labeled = beside.filter(
    ({ before, after, named }) =>
      (named && seat.named) || isSeatLabel(before) || (isWord(after) && after === seat.after),
  );
  const [first] = labeled.length > 0 ? labeled : beside;
  if (!first) return undefined;
  const agreed = labeled.length > 0 && labeled.every(({ value }) => value === first.value);
  const right = isSeat(run.setup, first.named, first.value, run.speakers[number - 1]);
  return agreed || right ? first : undefined;
}
