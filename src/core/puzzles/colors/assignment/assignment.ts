import { randomLcg } from 'd3-random';
import { outputLines, SPARE_CHARACTERS } from '../../../input/output';
import { graphemes } from '../../../input/text';
import { range } from '../../../math';
import { t } from '../../../messages/t';
import { fail, ok, type Parsed } from '../../../parsed';
import type { Assignment, Task } from '../../../programs/assignment';
import { commentIn, type ProgramLanguage } from '../../../programs/languages';
import { type Bug, listStarters, READ_INPUT, type Starter } from '../../../programs/starters';
import { sentences } from '../../../words';
import { reportOf, unreadable } from '../../checker';
import { DECK_LIMIT } from '../deck';
import { GAPS, OEIS_GAP } from '../gap';
import { type ColorSetup, refusalOf, solve } from '../run';
import { program } from '../solution';
import { check } from './check';
import { track } from './track';

/** Spaces part the cards, so a label's own become underscores. */
const inputFor = ({ setup }: Task<ColorSetup>): string =>
  `${setup.deck.map((label) => label.replaceAll(' ', '_')).join(' ')}\n`;

/** Reads the cards just as a program does, so `Red` and `red` are two colors. */
function readInput(brief: Task<ColorSetup>, input: string): Parsed<ColorSetup[]> {
  const text = input.trim();
  const deck = text.split(/\s+/);
  // In a link, 01102 is five cards, but a program would read it as one.
  const isJoined = deck.length === 1 && graphemes(text).length !== 1 && input !== inputFor(brief);
  if (isJoined || deck.length > DECK_LIMIT || text.includes('\n'))
    return fail(
      t(
        'Give 1 to {limit, plural, one {# card} other {# cards}} on one line, with spaces between them, as in {example}.',
        { limit: DECK_LIMIT, example: '0 1 1 0 2' },
      ),
    );
  const game = { deck, gap: brief.setup.gap };
  const refusal = refusalOf(game);
  return refusal ? fail(refusal) : ok([game]);
}

/** With a gap of 0, one place short is beside the last match, and so gives the same deck. */
const offByOne = (gap: number): Bug =>
  gap === 0
    ? {
        id: 'lands-long',
        title: () => t('Bug hunt: the deck does not come to rest'),
        spoil: (code) => code.replace('last + 1', 'last + 2'),
      }
    : {
        id: 'lands-short',
        title: () => t('Bug hunt: the deck comes back too soon'),
        spoil: (code) => code.replace(`last + ${gap + 1}`, `last + ${gap}`),
      };

const FIRST_MATCH: Bug = {
  id: 'first-match',
  title: () => t('Bug hunt: the top card hardly moves'),
  spoil: (code) =>
    code
      .replace(/len\(deck\) - 1\n.*\n.*last -= 1/, 'deck.index(top)')
      .replace('lastIndexOf', 'indexOf'),
};

const READING: Record<ProgramLanguage, string> = {
  python: 'deck = input().split()',
  javascript: `${READ_INPUT}\nconst deck = input.trim().split(/\\s+/);`,
};

function starters({ setup }: Task<ColorSetup>, language: ProgramLanguage): Starter[] {
  // The listing's first line makes the deck.
  const solution = program(setup, language).source.replace(/.*/, READING[language]);
  // Translators: a comment in a program, on one line.
  const hint = t('Move the cards here.');
  return listStarters(`${READING[language]}\n${commentIn(language)} ${hint}\n`, solution, [
    offByOne(setup.gap),
    FIRST_MATCH,
  ]);
}

/** Always the same decks. Their measures differ enough to be told apart, and none takes long. */
function testInputs(): string[] {
  const random = randomLcg(360360);
  const decks = ['0', '00', '01', '001', '010', '011', '012', '01102', '0120323', '012110234'].map(
    (deck) => Array.from(deck),
  );
  for (const size of range(4, 13))
    for (const colors of range(2, 5))
      decks.push(range(1, size).map(() => String(Math.floor(random() * colors))));
  return [
    ...new Set(decks.sort((a, b) => a.length - b.length).map((deck) => `${deck.join(' ')}\n`)),
  ];
}

export const assignment: Assignment<ColorSetup> = {
  id: 'colors',
  problems: [],
  variants: GAPS.map((gap) => ({
    id: gap === OEIS_GAP ? undefined : `gap=${gap}`,
    appliesTo: (setup) => setup.gap === gap,
    draftTitle: () => t('My program for a gap of {gap}', { gap }),
  })),
  describe: ({ setup: { gap } }) =>
    sentences(
      gap !== OEIS_GAP && t('The gap is {gap}.', { gap }),
      t(
        'Read the cards from one line, top first. Print one or more of these: the transient (the moves before the cycle starts), the length of the cycle, and the first repeat (their sum). Any words are fine.',
      ),
      gap === 0 && t('Here every cycle is 1, so the cycle alone is not enough.'),
    ),
  inputFor,
  // At each gap, the sample's three measures differ.
  sampleInput: ({ setup: { gap } }) => (gap === OEIS_GAP ? '0 1 1 1 2\n' : '0 1 0 1 0 2\n'),
  testInputs,
  readInput,
  rightOutput(_task, [game]) {
    const { transient, cycle, firstRepeat } = solve(game).measures;
    return ok(`Transient: ${transient}\nCycle: ${cycle}\nFirst repeat: ${firstRepeat}\n`);
  },
  sizeOf: ({ deck }) => deck.length,
  showLabel: ([{ deck }]) =>
    t('Show {size, plural, one {# card} other {# cards}}', { size: deck.length }),
  movesIn: (game) => solve(game).lastStep,
  check: (_task, outputs) => check(outputs),
  track,
  starters,
  checker: {
    mostCharacters: () => SPARE_CHARACTERS,
    check(setup, output, { isStart } = {}) {
      if (isStart || output.length > SPARE_CHARACTERS)
        return unreadable(t('This is too long to check. Does the program ever stop?'));
      const lines = outputLines(output);
      return lines.ok ? reportOf(check([{ games: [setup], output }])[0]) : unreadable(lines.error);
    },
  },
};
