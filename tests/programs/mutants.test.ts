// Changes one line of a right program, in each style, and holds the verdict against what it prints.
import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { attempt, reply, taskOf } from './inNode';
import { samples } from './samples';

const EDITS = [
  [/ \+ 1\b/, ' + 2'],
  [/ \+ 1\b/, ''],
  [/ \+ 2\b/, ' + 1'],
  [/ - 1\b/, ''],
  [/ > 1\b/, ' > 2'],
  [/ <= /, ' < '],
  [/ === /, ' !== '],
  [/ == /, ' != '],
  [/ \+= /, ' -= '],
  [/\.pop\(0\)/, '.pop()'],
  [/\.popleft\(\)/, '.pop()'],
  [/\.shift\(\)/, '.pop()'],
  [/\.append\(/, '.insert(0, '],
  [/\.push\(/, '.unshift('],
  [/\[0\]/, '[1]'],
  [/\b7\b/, '6'],
  [/\b11\b/, '12'],
];

const MUTANTS_EACH = Number(process.env.MUTANTS ?? 3);
const shuffle = shuffler(randomLcg(27));

function mutantsOf(source) {
  const lines = source.split('\n');
  const all = lines.flatMap((text, index) =>
    EDITS.filter(([from]) => from.test(text)).map(([from, to]) => ({
      line: index + 1,
      source: lines.with(index, text.replace(from, to)).join('\n'),
    })),
  );
  return shuffle(all).slice(0, MUTANTS_EACH);
}

test('a mutant is correct only if it prints what its original does, and its line is lit', async () => {
  const parted = [];
  let wrong = 0;
  for (const program of samples.filter(({ right }) => right)) {
    const { assignment, setup } = taskOf(program.link);
    const inputs = assignment.testInputs({ setup, problem: program.problem });
    for (const { line, source } of mutantsOf(program.source)) {
      // Most mutants are found out by the first few inputs.
      let run = await attempt({ ...program, source, mostTests: 8 });
      if (run.verdict.verdict !== 'wrong') run = await attempt({ ...program, source });
      if (run.verdict.verdict === 'wrong') wrong++;
      if (run.lit && run.decks[0].parting)
        parted.push({ source, line, isLit: run.lit.lines.includes(line) });
      if (run.verdict.verdict !== 'correct') continue;
      for (const input of [run.job.input, ...inputs.filter((_, index) => index % 7 === 2)]) {
        const printed = async (text) =>
          // Turns may come in any order, since each names its number.
          (await reply(program.language, text, input, false)).trace.output.split('\n').sort();
        expect(await printed(source), `${source}\non ${input}`).toEqual(
          await printed(program.source),
        );
      }
    }
  }
  const unlit = parted.filter(({ isLit }) => !isLit);
  expect([wrong > 30, parted.length > 15]).toEqual([true, true]);
  expect(unlit.length, JSON.stringify(unlit, null, 1)).toBeLessThanOrEqual(parted.length / 10);
});
