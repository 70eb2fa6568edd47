import { t } from '../../../messages/t';
import { fail, ok, type Parsed } from '../../../parsed';
import type { Assignment, Task } from '../../../programs/assignment';
import { type Bug, listStarters, READ_INPUT, type Starter } from '../../../programs/starters';
import type { ProgramLanguage } from '../../../programs/trace';
import type { Report } from '../../checker';
import { checkCount, countingChecker } from '../check/checker';
import { counting } from '../puzzle';
import type { CountSetup } from '../run';
import { program } from '../solution';
import { follow } from './follow';

/** The rules are the set-up's. Its names still stand for their seats in a circle of its size. */
function readInput({ setup }: Task<CountSetup>, input: string): Parsed<CountSetup[]> {
  const words = input.trim().split(/\s+/);
  if (words.length !== 2) return fail(t('Give the number of players, and then the last number.'));
  const players = counting.params.players.parse(words[0]);
  const to = counting.params.to.parse(words[1]);
  if (!players.ok) return players;
  if (!to.ok) return to;
  const names = players.value === setup.players ? setup.names : [];
  return ok([{ ...setup, players: players.value, to: to.value, names, mistake: 'none' }]);
}

function check(
  _brief: Task<CountSetup>,
  [game]: CountSetup[],
  output: string,
  language?: ProgramLanguage,
): Report {
  const { verdict, causes, message, details, firstWrong } = checkCount(game, output, { language });
  return { verdict, causes, message, details, firstWrong };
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

function starters({ setup }: Task<CountSetup>, language: ProgramLanguage): Starter[] {
  const [reading, comment] =
    language === 'python'
      ? ['players = int(input())\nlast = int(input())', '#']
      : [`${READ_INPUT}\nconst [players, last] = input.trim().split(/\\s+/).map(Number);`, '//'];
  // The listing's first line sets the players, and its loop names the last number.
  const solution = program({ ...setup, names: [] }, language)
    .source.replace(/.*/, reading)
    .replace(/(?<=range\(1, |<= )\d+/, 'last')
    .replace(/,\n +/, ', ');
  // Translators: a comment in a program, on one line.
  const task = t('Play the game here.');
  return listStarters(`${reading}\n${comment} ${task}\n`, solution, BUGS);
}

export const assignment: Assignment<CountSetup> = {
  id: counting.id,
  problems: [],
  describe: () =>
    // Translators: the example is a program's output, which stays in English.
    t(
      'The input is two lines: the number of players, and the last number. Play by the set-up’s rules, and print each turn, as in “{example}”.',
      { example: 'Player 6 says 8' },
    ),
  inputFor: ({ setup }) => `${setup.players}\n${setup.to}\n`,
  readInput,
  movesIn: ({ to }) => to,
  check,
  follow,
  // A long count would make 50 games slow.
  resize: (game, players) => ({ ...game, players, to: Math.min(game.to, 1_000) }),
  sizedIn: 'players',
  starters,
  checker: countingChecker,
};
