import { tidy } from '../../input/text';
import { range } from '../../math';
import { t } from '../../messages/t';
import { grouped, listed, sentences } from '../../words';
import type { Finding, Levels, Place, Rule, RuleHint } from '../levels';
import { randomInt } from '../sheets';
import { whoSays } from './narration';
import { quiz } from './quiz';
import { type CountRun, type CountSetup, playerName, playerSays, playerTitle, solve } from './run';

const GOAL = 100;
const FIRST = { players: 4, to: 8 };

/** Two short counts teach the reverse and the skip. */
const SHORT_COUNTS = [8, 12];
const CIRCLES = range(4, 13);

/** The ranges of circle sizes for the three questions that test a learner's rule. */
const LARGE = [
  [21, 40],
  [101, 400],
  [1_001, 5_000],
];

const atGoal = (findings: Finding[]): Finding[] =>
  findings.filter(({ given: [to] }) => to === GOAL);

function hints(findings: Finding[], seats: number): RuleHint[] {
  const about = atGoal(findings).map(({ given }) => given);
  const circles = about.map(([, players]) => Number(players));
  const other = CIRCLES.find((players) => !circles.includes(players)) ?? CIRCLES[0];
  const tryAnother = {
    text: t(
      'Count to 100 with {players} players. Compare its seat with your other counts to 100.',
      {
        players: other,
      },
    ),
    about: [...about, [GOAL, other]],
  };
  return [
    circles.length === 0
      ? { text: t('Short counts have no pattern. Try a count to 100.'), about: [[GOAL, other]] }
      : { text: t('Look only at your counts to 100. Does the size of the circle matter?'), about },
    circles.length < 2
      ? tryAnother
      : {
          text: t('With {sizes} players, the same seat said 100. Could any circle change that?', {
            sizes: listed(circles.map(String), 'and'),
          }),
          about,
        },
    {
      text: t(
        'In each count to 100, the turn goes {seats, plural, one {# seat} other {# seats}} one way and as many back. Where must it end?',
        { seats },
      ),
      about: about.length > 0 ? about : [[GOAL, other]],
    },
  ];
}

function places({ setup }: CountRun, played: CountSetup[]): Place<CountSetup>[] {
  const { players: now, names } = setup;
  const goal = Math.max(GOAL, setup.to);
  const counts = [...SHORT_COUNTS, goal].filter(
    (to) => to > setup.to && played.every((other) => other.to !== to),
  );
  const circle = (players: number, change: Partial<CountSetup>): Place<CountSetup> => ({
    given: [goal, players],
    label: t('Now try {size, plural, one {# player} other {# players}}', { size: players }),
    setup: { ...change, to: goal },
  });
  return [
    ...counts.map((to) => ({
      given: [to, now],
      label: t('Now try counting to {number}', { number: to }),
      setup: { to },
    })),
    // A class list stays, and gains a numbered seat.
    ...(names.length > 0
      ? [circle(now + 1, { names: [...names, tidy(playerTitle(setup, now + 1))] })]
      : [...CIRCLES, now, now + 1].map((players) => circle(players, { players }))),
  ];
}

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
    hints: (findings) => hints(findings, clockwise),
    couldShow: (findings) => atGoal(findings).length >= 3,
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
    feat: (cases) =>
      t('You knew who says 100 among {sizes} players.', {
        sizes: listed(
          cases.map(({ players }) => grouped(players)),
          'and',
        ),
      }),
    explanation: [
      t('Player 1 says {number}, however many players there are.', { number: GOAL }),
      t(
        'Why? Only the numbers decide when the turn reverses or skips, so it makes the same moves in every circle. By {number} it has gone {seats, plural, one {# seat} other {# seats}} clockwise and just as far back, so it is where it began.',
        { number: GOAL, seats: clockwise },
      ),
    ],
    // In a large circle, the chart's line swings about seat 1 without a break.
    picture: { setup: { ...rules, players: 100 }, view: 'chart', step: GOAL },
    start: { ...rules, ...FIRST },
  };
}

export const levels: Levels<CountRun> = {
  first: FIRST,
  family: ({ reverse, skip, digits }) => [reverse, skip, digits].join(),
  headings: () => ({ given: [t('Count to'), t('Players')], found: [t('Seat')] }),
  find(setup) {
    const answer = solve({ ...setup, mistake: 'none' }).speakers[setup.to - 1];
    return { given: [setup.to, setup.players], found: [answer], answer };
  },
  ending: ({ setup, speakers }) => playerSays(setup, speakers[setup.to - 1], setup.to),
  miss({ setup, speakers }, pick) {
    const [guess, number] = [playerName(setup, pick), speakers.lastIndexOf(pick) + 1];
    return {
      step: setup.to,
      sentence:
        number > 0
          ? // Translators: the guess is a phrase such as “player 4”, or a name.
            t('Your guess ({guess}) last spoke at number {number}.', { guess, number })
          : t('Your guess ({guess}) never had a turn.', { guess }),
    };
  },
  places,
  rule,
};
