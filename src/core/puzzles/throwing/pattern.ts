import { FIELD_LIMIT, tidy, toAscii, tooLong } from '../../input/text';
import { t } from '../../messages/t';
import { fail, ok, type Parsed } from '../../parsed';
import { quoted, sentences } from '../../words';

/** D discards the top card, and U moves it under the deck. */
export type Letter = 'D' | 'U';

/** A letter and its count, as in U3. Counts can be huge, so a pattern is never spelled out. */
export interface MoveGroup {
  letter: Letter;
  count: number;
}

export type Pattern = readonly MoveGroup[];

export const STEP_LIMIT = 5_000_000;

/** A deck this small may exceed `STEP_LIMIT`, since online judges set huge counts. */
export const SMALL_DECK = 3_000;
export const COUNT_LIMIT = 1_000_000_000;

const LENGTH_LIMIT = 200;

const refuse = (fault: string): Parsed<never> =>
  // Translators: the letters D and U (down and under) are the same in every language.
  fail(sentences(fault, t('Use D to throw away and U to move under, as in DU or U3D.')));

export function parsePattern(typed: string): Parsed<Pattern> {
  if (typed.length > FIELD_LIMIT || tidy(typed).length > LENGTH_LIMIT) return tooLong(LENGTH_LIMIT);
  const plain = toAscii(tidy(typed))
    .toUpperCase()
    .replace(/DOWN|DISCARD|DEAL|THROW/g, 'D')
    .replace(/UNDER/g, 'U')
    .replace(/(?<=\d),(?=\d{3}(?!\d))|THEN|AND/g, '')
    .replace(/(?<=[DU])\s+(?=\d)/g, '');

  const pattern: MoveGroup[] = [];
  for (const [token, letter, digits] of plain.matchAll(
    /([DU])(\d*)|-?\d+|[^\s,;/>→"'“”‘’[\]-]/gu,
  )) {
    const text = quoted(token);
    if (/^-?\d/.test(token))
      return refuse(t('The count {text} must be positive and follow its letter.', { text }));
    if (letter !== 'D' && letter !== 'U') return refuse(t('{text} is not D or U.', { text }));
    const count = digits === '' ? 1 : Number(digits);
    if (count === 0) return fail(t('{text} repeats nothing: a count starts at 1.', { text }));
    if (!Number.isSafeInteger(count)) {
      return fail(
        t(
          '{text} is far past the limits: {steps, plural, one {# step} other {# steps}}, or a count of {count, number} on a small deck.',
          { text, steps: STEP_LIMIT, count: COUNT_LIMIT },
        ),
      );
    }
    pattern.push({ letter, count });
  }
  if (pattern.length === 0) return refuse(t('A pattern is needed.'));
  if (countOf(pattern, 'D') === 0)
    return fail(t('This pattern never throws a card away. Add at least one D.'));
  return ok(pattern);
}

const formatGroup = ({ letter, count }: MoveGroup): string =>
  count === 1 ? letter : letter + count;

export const formatPattern = (pattern: Pattern): string => pattern.map(formatGroup).join('');

/** The moves in one round: all of them, or those of one letter. */
export const countOf = (pattern: Pattern, letter?: Letter): number =>
  pattern.reduce((sum, group) => sum + (letter && group.letter !== letter ? 0 : group.count), 0);

/** The step at which the moves of one letter reach a given number. */
export function stepOfMove(pattern: Pattern, wanted: Letter, moves: number): number {
  if (moves === 0) return 0;
  const rounds = Math.floor((moves - 1) / countOf(pattern, wanted));
  let step = rounds * countOf(pattern);
  let due = moves - rounds * countOf(pattern, wanted);
  for (const { letter, count } of pattern) {
    if (letter === wanted && count >= due) break;
    if (letter === wanted) due -= count;
    step += count;
  }
  return step + due;
}

export const stepOfDiscard = (pattern: Pattern, discards: number): number =>
  stepOfMove(pattern, 'D', discards);

/** Where the pattern stands after some steps. */
export interface PatternPosition {
  /** The round of the next move, from 1. */
  round: number;
  /** The index of the next move's group, and how many of that group's moves are done. */
  group: number;
  done: number;
  discards: number;
}

export function placeAfter(pattern: Pattern, steps: number): PatternPosition {
  const rounds = Math.floor(steps / countOf(pattern));
  let done = steps % countOf(pattern);
  let group = 0;
  while (done >= pattern[group].count) done -= pattern[group++].count;
  const discards =
    rounds * countOf(pattern, 'D') +
    countOf(pattern.slice(0, group), 'D') +
    (pattern[group].letter === 'D' ? done : 0);
  return { round: rounds + 1, group, done, discards };
}
