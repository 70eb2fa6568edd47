import { firstWrong, type Mistake, MISTAKES, playMistake } from './mistakes';
import type { CountRun } from './run';

/** A way in which a program may have played: rightly, or with a known mistake. */
export interface Suspect {
  mistake: Mistake | 'none';
  /** Whether it prints seats from 0 instead of 1. */
  fromZero: boolean;
  speakers: Int32Array;
}

/** The right game, then each mistake that shows under these rules. */
function suspects({ setup, speakers }: CountRun): Suspect[] {
  const faulty = MISTAKES.map((mistake) => ({
    mistake,
    fromZero: false,
    speakers: playMistake(setup, mistake),
  }));
  return [
    { mistake: 'none', fromZero: false, speakers },
    ...faulty.filter((suspect) => firstWrong(speakers, suspect.speakers) !== undefined),
  ];
}

const countedFromZero = (suspect: Suspect): Suspect => ({
  ...suspect,
  fromZero: true,
  speakers: suspect.speakers.map((seat) => seat - 1),
});

export interface Diagnosis {
  fromZero: boolean;
  /** The first number given to a wrong seat, after allowing for seats from 0. */
  wrong?: { number: number; printed: number; right: number };
  /** The known mistakes that print exactly this. */
  mistakes: Mistake[];
  /** How many numbers too many (or, below 0, too few) were said. */
  surplus: number;
}

export function diagnose(run: CountRun, printed: number[]): Diagnosis {
  // Seat 1 always starts, so a leading 0 means seats from 0.
  const fromZero = printed[0] === 0;
  const seats = fromZero ? printed.map((seat) => seat + 1) : printed;
  const number = firstWrong(run.speakers, seats);
  const surplus = printed.length - run.lastStep;
  if (number === undefined) return { fromZero, mistakes: [], surplus };

  const right = run.speakers[number - 1] - Number(fromZero);
  const mistakes = MISTAKES.filter(
    (mistake) => firstWrong(playMistake(run.setup, mistake), seats) === undefined,
  );
  return { fromZero, wrong: { number, printed: printed[number - 1], right }, mistakes, surplus };
}

/** The programs that end on a seat, and a few numbers whose speakers tell them apart. */
export function explainFinal(
  run: CountRun,
  seat: number,
): { candidates: Suspect[]; telling: number[] } {
  const [right, ...faulty] = suspects(run);
  const candidates = [right, countedFromZero(right), ...faulty].filter(
    ({ speakers }) => speakers.at(-1) === seat,
  );

  const telling: number[] = [];
  const lineup = [...new Set([right, ...candidates])];
  for (const [index, one] of lineup.entries()) {
    for (const other of lineup.slice(0, index)) {
      const known = telling.some(
        (number) => one.speakers[number - 1] !== other.speakers[number - 1],
      );
      const number = known ? undefined : firstWrong(one.speakers, other.speakers);
      if (number !== undefined) telling.push(number);
    }
  }
  return { candidates, telling: telling.sort((a, b) => a - b) };
}
