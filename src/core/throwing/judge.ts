import { parseWhole } from '../input/number';
import { tidy, tooLong } from '../input/text';
import { fail, ok, type Parsed } from '../parsed';
import { grouped } from '../words';
import { THROW_THEN_UNDER } from './puzzle';
import { CARD_LIMIT, solve } from './run';

export const JUDGE_INPUT_LIMIT = 1_000_000;

/** The deck sizes in a judge's input, up to its closing 0 or its end. */
export function parseJudgeInput(typed: string): Parsed<number[]> {
  if (typed.length > JUDGE_INPUT_LIMIT) return tooLong(JUDGE_INPUT_LIMIT);
  const sizes: number[] = [];
  for (const [index, line] of typed.split(/\r\n?|\n/).entries()) {
    for (const word of tidy(line).match(/\S+/g) ?? []) {
      // In “1 000” the zeros would otherwise pass for the closing 0.
      const size =
        word === '000'
          ? fail('“000” looks like part of a number. Write 1000 without a space.')
          : parseWhole(word, 0, CARD_LIMIT);
      if (!size.ok) return fail(`Line ${grouped(index + 1)}: ${size.error}`);
      if (size.value === 0) return ok(sizes);
      sizes.push(size.value);
    }
  }
  return ok(sizes);
}

/** The two lines that Eolymp 10143 and UVa 10935 expect for one deck. */
export function formatJudgeCase(n: number): string {
  const { discarded, remaining } = solve({ n, pattern: THROW_THEN_UNDER, stacked: false });
  return `Discarded cards:${n > 1 ? ' ' : ''}${discarded.join(', ')}\nRemaining card: ${remaining}\n`;
}

const totalOf = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);

/** Whether an input is answered within a few milliseconds. */
export function isQuickToJudge(input: string): boolean {
  if (input.length > 2_000) return false;
  const sizes = parseJudgeInput(input);
  return !sizes.ok || totalOf(sizes.value) <= 50_000;
}

/** The whole output at once. The command line prints deck by deck, so it needs no such limit. */
export function judgeAll(input: string): Parsed<string> {
  const sizes = parseJudgeInput(input);
  if (!sizes.ok) return sizes;
  if (totalOf(sizes.value) <= CARD_LIMIT) return ok(sizes.value.map(formatJudgeCase).join(''));
  return fail(
    `The limit here is ${grouped(CARD_LIMIT)} cards in all. The command deckstep judge takes more.`,
  );
}
