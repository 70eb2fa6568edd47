// When the start of an output is enough, so that a program that never stops gets its verdict soon.
import { type CountSetup, solve } from '../run';
import { findCauses } from './causes';
import { readOutput } from './read';
import { repeatsCount } from './reading';

/** Turns or repeats beyond those of a whole game, which no heading or remark accounts for. */
const MARGIN = 1_000;
const LONGEST_BLOCK = 500;

/** How often a text repeats one short block at its end. */
function countRepeats(text: string): number {
  const end = text.slice(-LONGEST_BLOCK);
  const block =
    text.length - LONGEST_BLOCK - text.lastIndexOf(end, text.length - LONGEST_BLOCK - 1);
  if (block > LONGEST_BLOCK) return 0;
  let start = text.length - block;
  while (start > 0 && text[start - 1] === text[start - 1 + block]) start--;
  return Math.floor((text.length - start) / block);
}

/** A cheap test of whether the output may have got as far as a turn, to spare a full reading. */
function mayHaveReached(text: string, turn: number, players: number): boolean {
  if (new RegExp(`\\b${turn}\\b`).test(text.slice(text.length / 2))) return true;
  let seats = 0;
  for (const [digits] of text.matchAll(/\d+/g))
    if (Number(digits) > players || ++seats > 2 * turn) return false;
  return seats >= turn;
}

/**
 * A wrong seat settles nothing: the start of one list per seat, for one, reads as a count with gaps.
 * So the output must be in a loop, or have counted well past the game's end.
 */
export function isSettled(setup: CountSetup, start: string): boolean {
  const [pastEnd, repeats] = [setup.to + MARGIN, countRepeats(start)];
  // A list of seats alone repeats too, but less than once a turn.
  if (repeats > pastEnd) return true;
  const isLooping = repeats > MARGIN;
  if (!isLooping && !mayHaveReached(start, pastEnd, setup.players)) return false;

  const run = solve(setup);
  // Where seat 1 says every number, a right output looks just like a loop.
  if (run.speakers.every((seat) => seat === 1)) return false;
  const output = readOutput(run, start, true);
  if (!output.ok || output.value.kind !== 'turns') return false;
  const reading = output.value;
  if (reading.stop?.reason === 'stuck') return isLooping;
  // Other columns can outrun the count, so the seats must be a right or a known faulty program's.
  const isPastEnd = reading.seats.length > setup.to + MARGIN / 2;
  return isPastEnd && !repeatsCount(run, reading) && findCauses(setup, reading).length > 0;
}
