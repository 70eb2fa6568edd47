// Whether a text is, to the letter, what a judge wants.
import { linesOf } from '../../../input/output';
import { t } from '../../../messages/t';
import { type CheckResult, type GameOutput, passed, type Task } from '../../../programs/assignment';
import { sentences } from '../../../words';
import { PROBLEMS } from '../assignment/problems';
import { answer, type Format, FORMATS } from '../judge';
import type { ThrowSetup } from '../run';
import { explainWrong, type Explanation } from './explain';

/** How a text differs from the judge's, if it does. `cut` says that it is only an output's start. */
export function compareText(
  format: Format,
  decks: ThrowSetup[],
  text: string,
  cut = false,
): Explanation | undefined {
  const rights = linesOf(decks.map((deck) => answer(format, deck)).join(''));
  const yours = linesOf(text).map((line) =>
    format.lenient.length > 0 ? line.replace(/(?<=\S) $/, '') : line,
  );
  if (!cut && yours.join('\n') === rights.join('\n')) return undefined;
  return explainWrong({ format, decks, rights, yours, cut });
}

export function checkFormat(
  { problem }: Task<ThrowSetup>,
  { games, output }: GameOutput<ThrowSetup>,
): CheckResult {
  const { name: judge, format } = PROBLEMS.find(({ id }) => id === problem) ?? PROBLEMS[0];
  const difference = compareText(FORMATS[format], games, output);
  if (!difference) return passed('');
  const refusal =
    games.length === 1
      ? t('For {n, plural, one {# card} other {# cards}}, {judge} refuses the text.', {
          n: games[0].n,
          judge,
        })
      : t('{judge} refuses the text.', { judge });
  return {
    status: 'failed',
    message: sentences(refusal, difference.message),
    details: difference.details,
  };
}
