import { graphemes } from '../../../input/text';
import { range } from '../../../math';
import { t } from '../../../messages/t';
import { fail, ok, type Parsed } from '../../../parsed';
import type { Assignment, Task } from '../../../programs/assignment';
import { type Bug, listStarters, READ_INPUT, type Starter } from '../../../programs/starters';
import type { ProgramLanguage } from '../../../programs/trace';
import { sentences } from '../../../words';
import { DECK_LIMIT } from '../deck';
import { colors } from '../puzzle';
import { type ColorSetup, solve } from '../run';
import { program } from '../solution';
import { askForMeasures, checkMeasures } from './check';
import { follow } from './follow';

/** Spaces part the cards, so a label's own become underscores. */
const inputFor = ({ setup }: Task<ColorSetup>): string =>
  `${setup.deck.map((label) => label.replaceAll(' ', '_')).join(' ')}\n`;

/** Reads the cards just as a program does, so `Red` and `red` are two colors. */
function readInput(brief: Task<ColorSetup>, input: string): Parsed<ColorSetup[]> {
  const text = input.trim();
  const deck = text.split(/\s+/);
  // In a link, 01102 is five cards, but a program would read it as one.
  const isJoined = deck.length === 1 && graphemes(text).length !== 1 && input !== inputFor(brief);
  return isJoined || deck.length > DECK_LIMIT || text.includes('\n')
    ? fail(
        t(
          'Give 1 to {limit, plural, one {# card} other {# cards}} on one line, with spaces between them, as in {example}.',
          { limit: DECK_LIMIT, example: '0 1 1 0 2' },
        ),
      )
    : ok([{ deck }]);
}

const BUGS: Bug[] = [
  {
    id: 'lands-short',
    title: () => t('Bug hunt: the deck comes back too soon'),
    spoil: (code) => code.replace('last + 2', 'last + 1'),
  },
  {
    id: 'first-match',
    title: () => t('Bug hunt: the top card hardly moves'),
    spoil: (code) =>
      code
        .replace(/len\(deck\) - 1\n.*\n.*last -= 1/, 'deck.index(top)')
        .replace('lastIndexOf', 'indexOf'),
  },
];

function starters({ setup }: Task<ColorSetup>, language: ProgramLanguage): Starter[] {
  const [reading, comment] =
    language === 'python'
      ? ['deck = input().split()', '#']
      : [`${READ_INPUT}\nconst deck = input.trim().split(/\\s+/);`, '//'];
  // The listing's first line makes the deck.
  const solution = program(setup, language).source.replace(/.*/, reading);
  // Translators: a comment in a program, on one line.
  const task = t('Move the cards here.');
  return listStarters(`${reading}\n${comment} ${task}\n`, solution, BUGS);
}

export const assignment: Assignment<ColorSetup> = {
  id: colors.id,
  problems: [],
  describe: () => sentences(t('The input is the cards on one line, top first.'), askForMeasures()),
  inputFor,
  readInput,
  movesIn: (game) => solve(game).lastStep,
  check: (_brief, [game], output) => checkMeasures(game, output),
  follow,
  // Three colors, well mixed. With more, a deck of 50 can take millions of moves.
  resize: (_game, size) => ({
    deck: range(1, size).map((place) => String(Math.floor((place * place) / 5) % 3)),
  }),
  sizedIn: 'cards',
  starters,
};
