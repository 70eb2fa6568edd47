import { parseWhole } from '../input/number';
import { folded } from '../input/text';
import { fail, ok, type Parsed } from '../parsed';
import type { Question, Quiz } from '../puzzles/quiz';
import { grouped, listed, plural, quoted } from '../words';
import { mistakeNotes } from './mistakeNotes';
import { counting } from './puzzle';
import { type CountFrame, type CountRun, type CountSetup, playerName } from './run';
import { seatNumber, seatsNamed } from './seats';

function readSeat({ names, players }: CountSetup, typed: string, answer: number): Parsed<number> {
  const seats = seatsNamed(names, typed);
  // A name that several players share stands for whichever of them is right.
  if (new Set(seats.map((seat) => folded(names[seat - 1]))).size === 1) {
    return ok(seats.includes(answer) ? answer : seats[0]);
  }
  if (seats.length > 1) {
    const choices = seats.slice(0, 4).map((seat) => `${seat} for ${names[seat - 1]}`);
    return fail(`More than one name fits. Type more of it, or a seat: ${listed(choices, 'or')}.`);
  }
  const seat = parseWhole(seatNumber(typed), 1, players);
  if (seat.ok || names.length === 0) return seat;
  return fail(
    `Nobody here is called ${quoted(typed.trim())}. Type a name, or a seat from 1 to ${players}.`,
  );
}

const askWhoSays = ({ setup, speakers }: CountRun, number: number): Question => ({
  prompt: `Who says ${number}?`,
  answer: speakers[number - 1],
  read: (typed) => readSeat(setup, typed, speakers[number - 1]),
  name: (seat) => playerName(setup, seat),
});

export const HOW_TO_COUNT =
  'The seats are numbered clockwise. Seat 1 says 1, and the turn starts clockwise. A rule acts after its number is said.';

export const quiz: Quiz<CountRun, CountFrame> = {
  briefing: ({ setup }) => [
    HOW_TO_COUNT,
    `The circle has ${plural(setup.players, 'seat')}. Each step is one number, up to ${grouped(setup.to)}.`,
    ...(setup.names.length > 0
      ? [setup.names.map((name, index) => `${index + 1}.\u00A0${name}`).join('; ')]
      : []),
    ...(setup.mistake === 'none'
      ? []
      : [`Follow a program with a mistake too. ${mistakeNotes(setup)[setup.mistake].cause}`]),
  ],
  outcome: (run) => askWhoSays(run, run.lastStep),
  move: (run, frame) =>
    frame.next && {
      ...askWhoSays(run, frame.step + 1),
      reveal: frame.step + 1,
      steady: true,
      explanation: counting.explain(run, frame),
    },
};
