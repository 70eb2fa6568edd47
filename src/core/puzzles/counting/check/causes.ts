import { type Flaws, startProgram } from '../mistakes';
import type { CountSetup } from '../run';
import { type Fault, FAULTS, FLAWS } from './faults';
import type { SettledReading } from './read';
import { isSeat, type Reading } from './reading';

const choicesOf = (fault: Fault): string[] => Object.keys(FLAWS[fault]);

/** Two faults can share a program unless they get the same choice wrong. */
function canCombine(faults: Fault[]): boolean {
  const choices = faults.flatMap(choicesOf);
  return new Set(choices).size === choices.length;
}

export const flawsOf = (faults: Fault[]): Flaws =>
  faults.reduce<Flaws>((flaws, fault) => ({ ...flaws, ...FLAWS[fault] }), {});

function prints(setup: CountSetup, faults: Fault[], { seats, named }: Reading): boolean {
  const next = startProgram(setup, flawsOf(faults));
  return seats.every((printed) => {
    const seat = next();
    // A list of players has nothing at a seat outside the circle.
    if (Number.isNaN(printed)) return seat < 1 || seat > setup.players;
    return isSeat(setup, named, printed, seat);
  });
}

/** The size of another circle for which the seats are right, as when the page has the wrong set-up. */
export function findOtherCircle(setup: CountSetup, reading: Reading): number | undefined {
  const players = reading.seats.reduce((most, seat) => Math.max(most, seat), 0);
  const fits =
    players !== setup.players && !reading.named && prints({ ...setup, players }, [], reading);
  return fits ? players : undefined;
}

const SILENT: Fault[] = ['never-reverses', 'never-skips'];
const COUNT_FAULTS: Fault[] = ['count-from-zero', 'count-from-two'];

/** The faults that an output shows outright, with no search. */
export function plainFaults(
  { to }: CountSetup,
  { first = 1, seats, stop, cut }: SettledReading,
): Fault[] {
  const last = first + seats.length - 1;
  const ended = (!stop || stop.reason === 'another-game') && seats.length !== to;
  const shown: [Fault, boolean][] = [
    ['count-from-zero', first === 0],
    ['count-from-two', first === 2],
    ['stops-early', ended && last < to && !cut],
    ['stops-late', ended && last > to],
    ['number-left-out', stop?.reason === 'left-out'],
  ];
  return shown.filter(([, holds]) => holds).map(([fault]) => fault);
}

/**
 * The simplest programs that print every seat of an output, each as its faults: none, one or two.
 * Seats from 0 are not counted among those, and neither is a count that is seen to start wrongly.
 */
export function findCauses(setup: CountSetup, reading: Reading): Fault[][] {
  const given: Fault[][] = reading.seats[0] === 0 ? [[], ['seats-from-zero']] : [[]];
  // The rules may test the number as it is printed, or the true one.
  const counts = plainFaults(setup, reading).filter((fault) => COUNT_FAULTS.includes(fault));
  const bases = counts.length > 0 ? given.flatMap((base) => [base, [...base, ...counts]]) : given;

  const suspects = FAULTS.filter(
    (fault) =>
      choicesOf(fault).length > 0 &&
      fault !== 'seats-from-zero' &&
      (reading.first === undefined || !COUNT_FAULTS.includes(fault)),
  );
  const singles = suspects.map((fault) => [fault]);
  const pairs = suspects.flatMap((one, index) =>
    suspects.slice(index + 1).map((other) => [one, other]),
  );

  for (const level of [[[]], singles, pairs]) {
    const fitting = level
      .map((faults) =>
        bases
          .map((base) => [...base, ...faults])
          .find((program) => canCombine(program) && prints(setup, program, reading)),
      )
      .filter((program) => program !== undefined);
    // Many a fault happens to silence a rule, but then the silence is all that the output shows.
    const silences = fitting.map(
      (faults) => faults.filter((fault) => SILENT.includes(fault)).length,
    );
    if (fitting.length > 0)
      return fitting.filter((_, index) => silences[index] === Math.max(...silences));
  }
  return [];
}
