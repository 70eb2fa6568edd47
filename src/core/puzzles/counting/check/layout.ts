import { type ReaderInput, isSeat } from './reading';
import { isWord, type Token } from './tokens';

/**
 * How turns are printed, learned from the first turn. `offset` counts the tokens from its number to
 * its seat: in “Player 1 says 1” it is −1.
 */
export interface Layout {
  count: Token;
  seat: Token;
  offset: number;
  rule: ColumnRule;
}

/** How to recognize a column's tokens: by the words around them, by their place, or by both. */
interface ColumnRule {
  words: boolean;
  place: (token: Token) => number;
  /** Set if one extra number would break the rule, so that no turn may be worded differently. */
  brittle?: boolean;
}

export const COLUMN_RULES: ColumnRule[] = [
  { words: true, place: () => 0 },
  { words: true, place: ({ rank }) => rank },
  { words: true, place: ({ index }) => index % 2, brittle: true },
  { words: false, place: ({ rank }) => rank },
];

export const canCount = ({ value, named }: Token): boolean => value >= 0 && !named;

export const isOnOneLine = ({ count, seat }: Layout): boolean => count.line === seat.line;

/** A key that is equal for equal layouts. */
export function keyOf(layout: Layout): string {
  const { count, seat, offset, rule } = layout;
  const [left, right] = offset > 0 ? [count, seat] : [seat, count];
  const words = [isOnOneLine(layout) ? '' : `${left.before}\n`, left.after, right.before];
  return [offset, COLUMN_RULES.indexOf(rule), rule.place(count), ...(rule.words ? words : [])].join(
    ' ',
  );
}

/** Whether a token is a turn's number. On one line, what is outside the pair is only a remark. */
export function isTurn(layout: Layout, tokens: Token[], index: number): boolean {
  const { count, seat, offset, rule } = layout;
  const [number, speaker] = [tokens[index], tokens[index + offset]];
  if (!speaker || !canCount(number) || rule.place(number) !== rule.place(count)) return false;
  const together = speaker.line === number.line;
  if (!rule.words) return together;
  if (together !== isOnOneLine(layout)) return false;
  if (!together) return number.before === count.before && speaker.before === seat.before;
  return offset > 0
    ? number.after === count.after && speaker.before === seat.before
    : speaker.after === seat.after && number.before === count.before;
}

/**
 * Without a line for each turn, a seat could go with the number before it or the one after. The
 * wrong pairing leaves half a turn unpaired before the first turn.
 */
export function leavesHalfATurn(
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

/** Who says a number in an aside: text that is worded unlike the other turns. */
export function seatInAside(
  { run }: ReaderInput,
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
