// What `deckstep test` prints for people.
import { stripVTControlCharacters } from 'node:util';
import { linesOf } from '../core/input/output';
import type { Check, Verdict } from '../core/programs/verdict';
import type { FailingGame } from './failingGame';
import { formatDetail } from './output';
import { DEFAULT_ADDRESS } from './serve';

const STATUSES = { passed: 'Passed', failed: 'Failed', unchecked: 'Not checked' };
const NAMES = { runs: 'It runs', game: 'This game', games: 'Other games', format: 'Format' };

const [LINES_SHOWN, LINES_BEFORE, COLUMNS_SHOWN] = [8, 3, 200];

const formatCheck = ({ id, status, message }: Check): string =>
  `${STATUSES[status].padEnd(12)} ${`${NAMES[id]}:`.padEnd(12)} ${message}`;

/** A few lines of a text, from `start` on. */
function excerpt(lines: string[], start = 0): string {
  if (lines.join('') === '') return '(nothing)';
  const shown = lines
    .slice(start, start + LINES_SHOWN)
    .map((line) => (line.length > COLUMNS_SHOWN ? `${line.slice(0, COLUMNS_SHOWN)}…` : line));
  const after = lines.length - start - shown.length;
  return [
    ...(start > 0 ? [`… from line ${start + 1}:`] : []),
    ...shown,
    ...(after > 0 ? [`… and ${after} more`] : []),
  ].join('\n');
}

/** A line's numbers in any order, so that “8: 6” agrees with “Player 6 says 8”. */
const numbersOf = (line = ''): string => String(line.match(/\d+/g)?.sort());

function formatFailing({ input, output, wanted, link }: FailingGame): string[] {
  const [yours, rights] = [linesOf(output), linesOf(wanted ?? '')];
  const parting = rights.findIndex((line, index) => numbersOf(line) !== numbersOf(yours[index]));
  const start = parting < LINES_SHOWN ? 0 : parting - LINES_BEFORE;
  return [
    { heading: 'It fails on this input', text: excerpt(linesOf(input)) },
    { heading: 'It printed', text: excerpt(yours, start) },
    ...(wanted ? [{ heading: 'A right output', text: excerpt(rights, start) }] : []),
    link.startsWith('#')
      ? {
          heading:
            'To play it, run “deckstep serve”, and open this link at the port that it prints',
          text: DEFAULT_ADDRESS + link,
        }
      : { heading: 'To play it, open this link in a browser', text: link },
  ].map(formatDetail);
}

export function formatTestReport({ headline, checks }: Verdict, failing?: FailingGame): string {
  // The details are those of the game that is shown: the failing test input's, if there is one.
  const faulty = checks.filter(({ status }) => status !== 'passed');
  const hasSmaller = faulty.some(({ id, status }) => id === 'games' && status === 'failed');
  const details = faulty.flatMap((check) =>
    check.id === 'game' && hasSmaller ? [] : (check.details ?? []),
  );
  const parts = [
    headline,
    checks.map(formatCheck).join('\n'),
    ...details.map(formatDetail),
    ...(failing ? formatFailing(failing) : []),
  ];
  // A program's own text must not move the terminal's cursor.
  return stripVTControlCharacters(parts.join('\n\n')).replace(/(?![\n\t])\p{Cc}/gu, '');
}
