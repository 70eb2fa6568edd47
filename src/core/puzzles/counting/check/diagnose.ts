import { ok, type Parsed } from '../../../parsed';
import { firstWrong, MISTAKES, playProgram } from '../mistakes';
import { type CountRun, type CountSetup, solve } from '../run';
import { findCauses, findOtherPlayerCount, flawsOf, evidentFaults } from './causes';
import { type Fault, FLAWS } from './faults';
import { readOutput, type AcceptedReading } from './read';
import { countRightSeats, lacksNextNumber, isSeat } from './reading';

/** The diagnosis of an output that lists every turn. */
export interface Diagnosis extends Pick<AcceptedReading, 'stop' | 'cut' | 'wrongAnswer'> {
  kind: 'turns';
  /** The count's first number, and the seats that say it and each one after. NaN is no seat. */
  first: number;
  seats: number[];
  /** The first number that is not said by its right seat. */
  firstWrong?: number;
  /** With seats from 0, the first number that is wrong even after adding 1. */
  nextWrong?: number;
  /** The faults that the output shows outright. */
  shown: Fault[];
  /** The simplest sets of further faults that print every seat, if the evidence is enough. */
  programs: Fault[][];
  /** A number of players for which these wrong seats would be right. */
  otherPlayerCount?: number;
}

/** If more faulty programs than this fit an output, none of them is reported. */
const MOST_PROGRAMS = 3;

function diagnoseTurns(run: CountRun, reading: AcceptedReading): Diagnosis {
  const { setup } = run;
  const { first = 1, named, stop, cut, wrongAnswer } = reading;
  const wrongAfter = (fit: number): number | undefined =>
    fit < Math.min(reading.seats.length, setup.to) || lacksNextNumber(reading)
      ? fit + 1
      : undefined;
  const seatsRight = countRightSeats(run, reading) === Math.min(reading.seats.length, setup.to);
  const found = seatsRight ? [[]] : findCauses(setup, reading);
  const fromZero =
    found.length > 0
      ? found.every((faults) => faults.includes('seats-from-zero'))
      : countRightSeats(run, reading, 1) >= 3;
  const shown: Fault[] = [
    ...(fromZero ? (['seats-from-zero'] as const) : []),
    ...evidentFaults(setup, reading),
  ];

  // A cause must explain the whole output, with two wrong seats to show for each of its faults.
  const programs = found.map((faults) => faults.filter((fault) => !shown.includes(fault)));
  const wrongSeats = reading.seats.filter(
    (seat, index) =>
      index < setup.to && !isSeat(setup, named, seat + Number(fromZero), run.speakers[index]),
  ).length;
  const isWhole = !stop || stop.reason === 'another-game';
  const isEnough =
    isWhole &&
    programs.length <= MOST_PROGRAMS &&
    programs.every(({ length }) => wrongSeats >= 2 * length);

  // Where players share a name, take the seat that the faulty program would reach.
  const reached = named ? playProgram(setup, flawsOf(found[0] ?? [])) : [];
  return {
    kind: 'turns',
    first,
    seats: reading.seats.map((seat, index) =>
      named && seat > 0 && isSeat(setup, named, seat, reached[index]) ? reached[index] : seat,
    ),
    firstWrong: first === 1 ? wrongAfter(countRightSeats(run, reading)) : 1,
    nextWrong: fromZero && first === 1 ? wrongAfter(countRightSeats(run, reading, 1)) : undefined,
    shown,
    programs: isEnough || seatsRight ? programs : [],
    otherPlayerCount: seatsRight || !isWhole ? undefined : findOtherPlayerCount(setup, reading),
    stop,
    cut,
    wrongAnswer,
  };
}

/** A program that ends on a given seat: a right one, or one with a common fault. */
export interface Candidate {
  fault?: Fault;
  /** The seat that says each of the `testNumbers` in this program. */
  seats: number[];
}

/** The diagnosis of an output that gives only the final answer. */
export interface AnswerDiagnosis {
  kind: 'final';
  printed: number;
  right: number;
  /** Numbers to ask about: their speakers differ between the candidates and a right program. */
  testNumbers: number[];
  candidates: Candidate[];
}

function diagnoseAnswer(
  { setup, speakers }: CountRun,
  printed: number,
  named: boolean,
): AnswerDiagnosis {
  const faults: Fault[] = ['seats-from-zero', ...MISTAKES];
  const fitting = [
    { fault: undefined, seats: speakers },
    ...faults
      .map((fault) => ({ fault, seats: playProgram(setup, FLAWS[fault]) }))
      .filter(({ seats }) => firstWrong(speakers, seats) !== undefined),
  ].filter(({ seats }) => isSeat(setup, named, printed, seats[setup.to - 1]));

  const testNumbers: number[] = [];
  const runs = [speakers, ...fitting.map(({ seats }) => seats)];
  for (const [index, one] of runs.entries()) {
    for (const other of runs.slice(0, index)) {
      const settled = testNumbers.some((number) => one[number - 1] !== other[number - 1]);
      const number = settled ? undefined : firstWrong(one, other);
      if (number !== undefined) testNumbers.push(number);
    }
  }
  testNumbers.sort((a, b) => a - b);

  const right = speakers[setup.to - 1];
  return {
    kind: 'final',
    printed: isSeat(setup, named, printed, right) ? right : printed,
    right,
    testNumbers,
    candidates: fitting.map(({ fault, seats }) => ({
      fault,
      seats: testNumbers.map((number) => seats[number - 1]),
    })),
  };
}

export function diagnose(
  setup: CountSetup,
  text: string,
  isStart = false,
): Parsed<Diagnosis | AnswerDiagnosis> {
  const run = solve(setup);
  const output = readOutput(run, text, isStart);
  if (!output.ok) return output;
  const { value } = output;
  return ok(
    value.kind === 'turns'
      ? diagnoseTurns(run, value)
      : diagnoseAnswer(run, value.seat, value.named),
  );
}
