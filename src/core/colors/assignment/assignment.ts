import { graphemes } from '../../input/text';
import { range } from '../../math';
import { fail, ok, type Parsed } from '../../parsed';
import type { Assignment, Brief } from '../../programs/assignment';
import { type Bug, listStarters, READ_INPUT, type Starter } from '../../programs/starters';
import type { ProgramLanguage } from '../../programs/trace';
import { plural } from '../../words';
import { DECK_LIMIT } from '../deck';
import { program } from '../program';
import { colors } from '../puzzle';
import { type ColorSetup, solve } from '../run';
import { checkMeasures } from './check';
import { follow } from './follow';

/** Spaces part the cards, so a label's own become underscores. */
const inputFor = ({ setup }: Brief<ColorSetup>): string =>
  `${setup.deck.map((label) => label.replaceAll(' ', '_')).join(' ')}\n`;

/** Reads the cards just as a program does, so `Red` and `red` are two colors. */
function readInput(brief: Brief<ColorSetup>, input: string): Parsed<ColorSetup[]> {
  const text = input.trim();
  const deck = text.split(/\s+/);
  // In a link, 01102 is five cards, but a program would read it as one.
  const isJoined = deck.length === 1 && graphemes(text).length !== 1 && input !== inputFor(brief);
  return isJoined || deck.length > DECK_LIMIT || text.includes('\n')
    ? fail(`Give 1 to ${DECK_LIMIT} cards on one line, with spaces between them, as in 0 1 1 0 2.`)
    : ok([{ deck }]);
}

const BUGS: Bug[] = [
  {
    id: 'lands-short',
    title: 'Bug hunt: the deck comes back too soon',
    spoil: (code) => code.replace('last + 2', 'last + 1'),
  },
  {
    id: 'first-match',
    title: 'Bug hunt: the top card hardly moves',
    spoil: (code) =>
      code
        .replace(/len\(deck\) - 1\n.*\n.*last -= 1/, 'deck.index(top)')
        .replace('lastIndexOf', 'indexOf'),
  },
];

function starters({ setup }: Brief<ColorSetup>, language: ProgramLanguage): Starter[] {
  const [reading, comment] =
    language === 'python'
      ? ['deck = input().split()', '#']
      : [`${READ_INPUT}\nconst deck = input.trim().split(/\\s+/);`, '//'];
  // The listing's first line makes the deck.
  const solution = program(setup, language).source.replace(/.*/, reading);
  return listStarters(`${reading}\n${comment} Move the cards here.\n`, solution, BUGS);
}

export const colorsAssignment: Assignment<ColorSetup> = {
  id: colors.id,
  problems: [],
  describe: () =>
    'The input is the cards on one line, top first. Print the transient, the cycle and the first repeat, as in “Cycle: 2”.',
  inputFor,
  readInput,
  movesIn: (game) => solve(game).lastStep,
  check: (_brief, [game], output) => checkMeasures(game, output),
  follow,
  // Three colors, well mixed. With more, a deck of 50 can take millions of moves.
  resize: (_game, size) => ({
    deck: range(1, size).map((place) => String(Math.floor((place * place) / 5) % 3)),
  }),
  nameSize: (size) => plural(size, 'card'),
  starters,
};
