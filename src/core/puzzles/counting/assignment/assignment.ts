import { clamp, range } from '../../../math';
import { t } from '../../../messages/t';
import { fail, ok, type Parsed } from '../../../parsed';
import type { Assignment, CheckResult, GameOutput, Task } from '../../../programs/assignment';
import { commentIn, type ProgramLanguage } from '../../../programs/languages';
import { type Bug, listStarters, READ_INPUT, type Starter } from '../../../programs/starters';
import { sentences } from '../../../words';
import type { Language } from '../../solution';
import { checkCount, countingChecker } from '../check/checker';
import { printed, seatsNear } from '../printed';
import { counting } from '../puzzle';
import { type CountSetup, solve } from '../run';
import { program } from '../solution';
import { track } from './track';

/** The rules are the set-up's. Its names still stand for their seats in a circle of its size. */
function readInput({ setup }: Task<CountSetup>, input: string): Parsed<CountSetup[]> {
  const words = input.trim().split(/\s+/);
  if (words.length !== 2) return fail(t('Give the number of players, and then the last number.'));
  const players = counting.params.players.parse(words[0]);
  const to = counting.params.to.parse(words[1]);
  if (!players.ok) return players;
  if (!to.ok) return to;
  const names = players.value === setup.players ? setup.names : [];
  return ok([
    {
      ...setup,
      players: players.value,
      to: to.value,
      names,
      mistake: 'none',
      printed: printed.fallback,
    },
  ]);
}

// Translators: plays the learner’s output on the stage, from this number on.
const showFrom = (number: number): string => t('Show yours from {number, number}', { number });

function checkGame(
  { games: [game], output }: GameOutput<CountSetup>,
  language?: Language,
): CheckResult {
  const { verdict, message, details, finding, firstWrong } = checkCount(game, output, { language });
  const which = t(
    '{players, plural, one {# player counts} other {# players count}} to {to, number}.',
    {
      players: game.players,
      to: game.to,
    },
  );
  const isPlayable = finding?.kind === 'turns' && firstWrong !== undefined;
  return {
    status: verdict === 'correct' ? 'passed' : verdict === 'wrong' ? 'failed' : 'unchecked',
    message: sentences(which, message),
    details,
    replay: isPlayable
      ? {
          setup: { ...game, printed: seatsNear(finding, firstWrong) },
          step: firstWrong,
          label: showFrom(firstWrong),
        }
      : undefined,
  };
}

const BUGS: Bug[] = [
  {
    id: 'forgets-direction',
    title: () => t('Bug hunt: the count never turns back'),
    spoil: (code) => code.replace('way = -way', 'way = -1'),
  },
  {
    id: 'skips-clockwise',
    title: () => t('Bug hunt: a skip goes wrong'),
    spoil: (code) => (code.includes('hop = 2') ? code.replace('way * hop', 'way + hop - 1') : code),
  },
  {
    id: 'seats-from-zero',
    title: () => t('Bug hunt: the wrong player starts'),
    spoil: (code) => code.replace('seat + 1', 'seat'),
  },
];

const READING: Record<ProgramLanguage, string> = {
  python: 'players = int(input())\nlast = int(input())',
  javascript: `${READ_INPUT}\nconst [players, last] = input.trim().split(/\\s+/).map(Number);`,
};

function starters({ setup }: Task<CountSetup>, language: ProgramLanguage): Starter[] {
  // The listing's first line sets the players, and its loop names the last number.
  const solution = program({ ...setup, names: [] }, language)
    .source.replace(/.*/, READING[language])
    .replace(/(?<=range\(1, |<= )\d+/, 'last')
    .replace(/,\n +/, ', ');
  // Translators: a comment in a program, on one line.
  const hint = t('Play the game here.');
  return listStarters(`${READING[language]}\n${commentIn(language)} ${hint}\n`, solution, BUGS);
}

/** Both numbers vary. A short count would try few rules, and a long one would be slow. */
function testInputs({ setup }: Task<CountSetup>): string[] {
  const shortest = clamp(setup.to, 30, 1_000);
  return range(1, 50).map((players) => `${players}\n${shortest + players - 1}\n`);
}

export const assignment: Assignment<CountSetup> = {
  id: 'count',
  problems: [],
  describe: () =>
    t(
      'Read two lines: the number of players, and the last number. Player 1 says 1, and the count starts toward player 2. Print who says each number. Any words are fine.',
    ),
  inputFor: ({ setup }) => `${setup.players}\n${setup.to}\n`,
  sampleInput: () => '4\n3\n',
  testInputs,
  readInput,
  rightOutput: (_task, [game]) =>
    ok(
      Array.from(solve(game).speakers, (seat, index) => `Player ${seat} says ${index + 1}\n`).join(
        '',
      ),
    ),
  sizeOf: ({ players }) => players,
  showLabel: ([{ players }]) =>
    t('Show {size, plural, one {# player} other {# players}}', { size: players }),
  movesIn: ({ to }) => to,
  check: ({ language }, outputs) => outputs.map((output) => checkGame(output, language)),
  track,
  starters,
  checker: countingChecker,
};
