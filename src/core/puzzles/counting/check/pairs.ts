import { range } from '../../../math';
import {
  canCount,
  isOnOneLine,
  isTurn,
  keyOf,
  type Layout,
  leavesHalfATurn,
  COLUMN_RULES,
  seatInAside,
} from './layout';
import { LINK_STRENGTH, type ReaderInput, isConvincing, type Reading, type Stop } from './reading';
import type { Token } from './tokens';

/** How many tokens may lie between a seat and its number, and between two turns. */
const REACH = 8;
const LONGEST_ASIDE = 200;

/** How many tokens are tried as the count's first number. */
const MOST_STARTS = 40;

/** How often a turn may be printed again before the count is taken to be stuck. */
const MOST_REPEATS = 10;

/** Why a number in mid-count has no turn: it was left out, or its seat could not be read. */
function explainGap(aside: Token[], missing: number, last: Token, next: Token): Stop {
  const mention = aside.find(({ value }) => value === missing);
  return !mention &&
    next.value === missing + 1 &&
    (next.line <= last.line + 1 || aside.length === 0)
    ? { reason: 'left-out' }
    : { reason: 'no-seat', line: mention?.line ?? Math.min(last.line + 1, next.line) };
}

/** Follows the count from its first turn in a layout to the end of the game. */
function follow(input: ReaderInput, layout: Layout, start: number): Reading | undefined {
  const { tokens, run } = input;
  const { count, offset } = layout;
  const [toStart, toEnd] = [Math.min(0, offset), Math.max(0, offset)];
  const linkStrength = isOnOneLine(layout) ? LINK_STRENGTH.line : LINK_STRENGTH.lines;
  const reading: Reading = {
    first: 1,
    seats: [],
    named: layout.seat.named,
    turnCount: 0,
    linkStrength,
    end: start + toStart - 1,
  };
  let [next, turns, repeats] = [1, 0, 0];

  function take(seat: Token): void {
    if (!reading.stop) reading.seats.push(seat.value);
    else if ((reading.later ??= []).length < LONGEST_ASIDE)
      reading.later.push({ number: next, seat: seat.value });
    reading.turnCount++;
    next++;
  }

  function takeAside(aside: Token[], last: number): void {
    for (let seat; next <= last && (seat = seatInAside(input, layout, aside, next));) take(seat);
  }

  // A count seems to start at 2 when its first turn has words of its own.
  const earlier = tokens
    .slice(Math.max(0, start - 2 * REACH), start)
    .filter(({ line }) => line < count.line);
  takeAside(earlier, count.value - 1);
  if (reading.turnCount === 0) next = reading.first = count.value;

  for (let index = start; index < Math.min(tokens.length, reading.end + LONGEST_ASIDE); index++) {
    if (!isTurn(layout, tokens, index)) continue;
    const [number, seat] = [tokens[index], tokens[index + offset]];
    const { value, line } = number;
    if (index + toStart <= reading.end) return undefined; // No token serves two turns.
    if (reading.turnCount === 1 && leavesHalfATurn(layout, tokens, start, index))
      reading.linkStrength -= 0.5;

    if (value === next - 1) {
      // A program often repeats a turn, as its answer or in a remark.
      if (!reading.stop && !Object.is(seat.value, reading.seats.at(-1))) {
        reading.seats.pop();
        reading.stop = { reason: 'two-seats', line };
      }
      if (++repeats === MOST_REPEATS) {
        if (next <= run.setup.to && number.rank === count.rank)
          reading.stop ??= { reason: 'stuck' };
        break;
      }
    } else if (value < next || (value > next && next > run.setup.to)) {
      if (value <= 2) reading.stop ??= { reason: 'another-game' };
      else if (next <= run.setup.to) reading.stop ??= { reason: 'no-seat', line };
      break;
    } else {
      const aside = value > next ? tokens.slice(reading.end + 1, index + toStart) : [];
      takeAside(aside, value - 1);
      if (next < value) reading.stop ??= explainGap(aside, next, tokens[reading.end], number);
      next = value;
      take(seat);
      turns++;
      repeats = 0;
    }
    reading.end = index + toEnd;
  }
  if (!reading.stop) {
    const closing = tokens.slice(reading.end + 1, reading.end + LONGEST_ASIDE);
    takeAside(closing, run.setup.to);
    // Past the end, such a line could be a turn too many, or only say who would be next.
    const beyond = seatInAside(input, layout, closing, next);
    if (beyond && next === run.setup.to + 1)
      reading.stop = { reason: 'no-seat', line: beyond.line };
  }
  // Reject a layout that fits too few of the turns.
  return (layout.rule.brittle ? turns : 3 * turns) >= reading.turnCount ? reading : undefined;
}

/**
 * Reads outputs that print each number beside its seat, in lines, a table or a map. Any early 0, 1
 * or 2 could start the count and any neighbor be its seat, so each such pair is tried as the layout.
 */
export function* readPairs(input: ReaderInput): Generator<Reading | undefined> {
  const { tokens, run } = input;
  // Once a layout has given a game, a later start in it would only give a part, or the next game.
  const read = new Set<string>();
  for (let start = 0, tried = 0; start < tokens.length && tried < MOST_STARTS; start++) {
    const count = tokens[start];
    if (!canCount(count) || count.value > 2) continue;
    tried++;
    for (const offset of range(-REACH, REACH)) {
      const seat = tokens[start + offset];
      if (offset === 0 || !seat) continue;
      for (const rule of COLUMN_RULES) {
        const layout = { count, seat, offset, rule };
        if (!isTurn(layout, tokens, start)) continue;
        const reading = read.has(keyOf(layout)) ? undefined : follow(input, layout, start);
        if (reading && isConvincing(run, reading)) read.add(keyOf(layout));
        yield reading;
      }
    }
  }
}
