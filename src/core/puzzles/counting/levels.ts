import { tidy } from '../../input/text';
import { range } from '../../math';
import { t } from '../../messages/t';
import { sentences } from '../../words';
import type { Levels, Rule } from '../levels';
import { randomInt } from '../sheets';
import { whoSays } from './narration';
import { quiz } from './quiz';
import { type CountRun, type CountSetup, playerSays, playerTitle, solve } from './run';

const GOAL = 100;
const COUNTS = [8, 12, 16, 23, 50, GOAL];
const CIRCLES = [6, 7, 13, 4, 9, 12, 5, 20];

/** The ranges of circle sizes for the three questions that test a learner's rule. */
const LARGE = [
  [21, 40],
  [101, 400],
  [1_001, 5_000],
];

/** The rule “player 1 says 100” holds only if, by 100, the turn has gone equally far both ways. */
function rule(setup: CountSetup): Rule<CountRun> | undefined {
  const { reverse, skip, digits } = setup;
  const rules = { reverse, skip, digits, to: GOAL };
  const { travel } = solve({ ...setup, ...rules, mistake: 'none' });
  if (travel[GOAL - 1] !== 0) return undefined;
  const clockwise = range(1, GOAL - 1).reduce(
    (sum, at) => sum + Math.max(0, travel[at] - travel[at - 1]),
    0,
  );
  return {
    cases: (random) =>
      LARGE.map(([least, most]) => ({
        setup: { ...rules, players: randomInt(random, least, most) },
        ask: (run) => ({
          ...quiz.outcome(run),
          prompt: sentences(
            t('The circle has {players, plural, one {# player} other {# players}}.', {
              players: run.setup.players,
            }),
            whoSays(GOAL),
          ),
        }),
      })),
    explanation: [
      t('Player 1 says {number}, however many players there are.', { number: GOAL }),
      t(
        'Why? Only the numbers decide when the turn reverses or skips, so it makes the same moves in every circle. By {number} it has gone {seats, plural, one {# seat} other {# seats}} clockwise and just as far back, so it is where it began.',
        { number: GOAL, seats: clockwise },
      ),
    ],
    picture: { setup: { ...rules, players: 20 }, view: 'chart', step: GOAL },
  };
}

export const levels: Levels<CountRun> = {
  family: ({ reverse, skip, digits }) => [reverse, skip, digits].join(),
  headings: () => ({ given: [t('Count to'), t('Players')], found: [t('Seat')] }),
  find(setup) {
    const answer = solve({ ...setup, mistake: 'none' }).speakers[setup.to - 1];
    return { given: [setup.to, setup.players], found: [answer], answer };
  },
  ending: ({ setup, speakers }) => playerSays(setup, speakers[setup.to - 1], setup.to),
  next({ setup }, played) {
    const { players, to, names } = setup;
    const further = COUNTS.find((count) => count > to);
    if (further)
      return {
        label: t('Now try counting to {number}', { number: further }),
        setup: { to: further },
      };
    const isNew = (size: number): boolean =>
      size !== players && !played.some((other) => other.players === size && other.to === to);
    // A class list stays, and gains a numbered seat.
    const size = (names.length === 0 && CIRCLES.find(isNew)) || players + 1;
    return {
      label: t('Now try {size, plural, one {# player} other {# players}}', { size }),
      setup:
        names.length > 0
          ? { names: [...names, tidy(playerTitle(setup, size))] }
          : { players: size },
    };
  },
  rule,
};
