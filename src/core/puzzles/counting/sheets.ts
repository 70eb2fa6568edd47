import { shuffler, sort } from 'd3-array';
import { clamp, range } from '../../math';
import { t } from '../../messages/t';
import { randomInt, SHEET_STEPS, type Sheets } from '../sheets';
import { levels } from './levels';
import { firstWrong, playMistake, playProgram } from './mistakes';
import { howToCount } from './quiz';
import type { CountRun, CountSetup } from './run';

/** With fewer players, both directions are the same. */
const FEWEST_PLAYERS = 3;
const SHORTEST_COUNT = 8;

/** The number whose speaker the usual rules make the same in every circle. */
const GOAL = 100;

/** A mistake that takes longer than this to show is of no use on paper. */
const LONGEST_CHECK = 1_000;

function showsMistake(setup: CountSetup): boolean {
  if (setup.mistake === 'none') return true;
  const start = { ...setup, to: Math.min(setup.to, LONGEST_CHECK) };
  return firstWrong(playProgram(start, {}), playMistake(start, setup.mistake)) !== undefined;
}

/** Whether a number such as 17 sets off a rule by its digits alone. Longer rules need not: 11 waits for 111. */
function usesDigits({ reverse, skip, digits, to }: CountSetup): boolean {
  const rules = [reverse, skip].filter((rule) => digits && rule > 0 && rule < 10);
  const numbers = range(1, Math.min(to - 1, GOAL));
  return (
    rules.length === 0 ||
    rules.some((rule) => numbers.some((one) => one % rule > 0 && `${one}`.includes(`${rule}`)))
  );
}

export const sheets: Sheets<CountRun> = {
  isWorthDoing: (setup) =>
    setup.players >= FEWEST_PLAYERS &&
    setup.to >= SHORTEST_COUNT &&
    // A rule acts after its number is said, so the count must go past it.
    setup.to > Math.max(setup.reverse, setup.skip) &&
    usesDigits(setup) &&
    showsMistake(setup),
  vary({ players, to, reverse, skip, digits, names }, random) {
    const near = (value: number, least: number, by = 2): number =>
      randomInt(random, Math.max(least, value - by), Math.max(least, value) + by);
    // A short count grows to fill the table, and a rule beyond the count comes down into it.
    const length = Math.max(to, digits ? SHEET_STEPS : SHEET_STEPS - 3);
    const ruleNear = (rule: number): number =>
      rule && near(rule < length ? rule : Math.floor(length / 2), 3);
    return range(1, clamp(2_000_000 / to, 250, 800))
      .map(() => ({
        ...(names.length === 0
          ? { players: near(players, 4) }
          : { names: shuffler(random)([...names]) }),
        to: near(length, SHORTEST_COUNT, 3),
        reverse: ruleNear(reverse),
        skip: ruleNear(skip),
      }))
      .filter((change) => change.reverse !== change.skip || reverse === skip);
  },
  answer(setup) {
    const seat = levels.find(setup).answer;
    return setup.names[seat - 1] ?? seat;
  },
  discovery(setup) {
    const rules = [setup.reverse, setup.skip].filter(Boolean);
    const to = Math.max(GOAL, ...rules.map((rule) => rule + 1));
    const players = clamp(setup.players, FEWEST_PLAYERS, 40);
    const pictured: CountSetup = { ...setup, players, names: [], to, mistake: 'none' };
    // The counts end just after each rule has acted once, and twice.
    const counts = new Set([...rules.flatMap((rule) => [rule + 1, 2 * rule + 1]), 50, to]);
    const meetsRule = (count: number): boolean =>
      rules.length === 0 || rules.some((rule) => rule < count);
    return {
      task: [
        howToCount(),
        t(
          'For each row, sit in a circle, or lay out a card for each player. Guess who says the last number. Then count, and write down their seat.',
        ),
      ],
      pictured,
      shared: sort(counts)
        .filter((count) => meetsRule(count) && count <= to)
        .map((count) => ({ ...pictured, to: count })),
      further: range(4, 16)
        .filter((size) => size !== players)
        .map((size) => ({ ...pictured, players: size })),
      picks: 4,
    };
  },
};
