import { ok, type Parsed } from '../parsed';
import { firstWrong, type Mistake, MISTAKES, playMistake } from './mistakes';
import { parseOutput } from './output';
import { type CountRun, type CountSetup, solve } from './run';

/** What a whole list of speakers shows. */
export interface Diagnosis {
  kind: 'list';
  fromZero: boolean;
  /** The first number given to a wrong seat, after allowing for seats from 0. */
  wrong?: { number: number; printed: number; right: number; lucky: boolean };
  /** The known mistakes that print exactly this. */
  mistakes: Mistake[];
  /** How many numbers too many (or, below 0, too few) were said. */
  surplus: number;
}

export function diagnose({ setup, speakers }: CountRun, printed: number[]): Diagnosis {
  // Seat 1 always starts, so a leading 0 means seats from 0.
  const fromZero = printed[0] === 0;
  const seats = fromZero ? printed.map((seat) => seat + 1) : printed;
  const number = firstWrong(speakers, seats);
  const surplus = printed.length - setup.to;
  if (number === undefined) return { kind: 'list', fromZero, mistakes: [], surplus };

  const right = speakers[number - 1] - Number(fromZero);
  const lucky = surplus === 0 && seats.at(-1) === speakers.at(-1);
  const mistakes = MISTAKES.filter(
    (mistake) => firstWrong(playMistake(setup, mistake), seats) === undefined,
  );
  return {
    kind: 'list',
    fromZero,
    wrong: { number, printed: printed[number - 1], right, lucky },
    mistakes,
    surplus,
  };
}

/** How a program may have played: rightly, rightly but with seats from 0, or with a known mistake. */
export type Cause = 'none' | 'from-zero' | Mistake;

/** What a final answer alone shows. */
export interface Lineup {
  kind: 'final';
  printed: number;
  right: number;
  /** A few numbers whose speakers tell the suspects apart, and tell them from a right program. */
  telling: number[];
  /** The programs that end on the printed seat, each with its speakers of the telling numbers. */
  suspects: { cause: Cause; seats: number[] }[];
}

export function explainFinal({ setup, speakers }: CountRun, printed: number): Lineup {
  const faulty = MISTAKES.map((mistake): [Cause, Int32Array] => [
    mistake,
    playMistake(setup, mistake),
  ]);
  const programs: [Cause, Int32Array][] = [
    ['none', speakers],
    ['from-zero', speakers.map((seat) => seat - 1)],
    ...faulty.filter(([, seats]) => firstWrong(speakers, seats) !== undefined),
  ];
  const fitting = programs.filter(([, seats]) => seats.at(-1) === printed);

  const telling: number[] = [];
  const runs = [speakers, ...fitting.map(([, seats]) => seats)];
  for (const [index, one] of runs.entries()) {
    for (const other of runs.slice(0, index)) {
      const told = telling.some((number) => one[number - 1] !== other[number - 1]);
      const number = told ? undefined : firstWrong(one, other);
      if (number !== undefined) telling.push(number);
    }
  }
  telling.sort((a, b) => a - b);

  const suspects = fitting.map(([cause, seats]) => ({
    cause,
    seats: telling.map((number) => seats[number - 1]),
  }));
  return { kind: 'final', printed, right: speakers[setup.to - 1], telling, suspects };
}

export type Finding = Parsed<Diagnosis | Lineup>;

export function checkOutput(setup: CountSetup, text: string): Finding {
  const output = parseOutput(text, setup);
  if (!output.ok) return output;
  const { value } = output;
  return ok(
    value.kind === 'list'
      ? diagnose(solve(setup), value.seats)
      : explainFinal(solve(setup), value.seat),
  );
}
