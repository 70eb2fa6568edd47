import { choices } from '../../../math';
import { type Flaws, startProgram } from '../mistakes';
import type { CountSetup } from '../run';
import { type Fault, FAULTS, FLAWS } from './faults';
import type { AcceptedReading } from './read';
import { isSeat, type Reading } from './reading';

const partsOf = (fault: Fault): string[] => Object.keys(FLAWS[fault]);

/** Two faults can be in one program unless both replace the same part of it, such as `stride`. */
function canCombine(faults: Fault[]): boolean {
  const parts = faults.flatMap(partsOf);
  return new Set(parts).size === parts.length;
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

/** Another number of players for which the seats are right, as when the page's set-up is wrong. */
export function findOtherPlayerCount(setup: CountSetup, reading: Reading): number | undefined {
  const players = reading.seats.reduce((most, seat) => Math.max(most, seat), 0);
  const fits =
    players !== setup.players && !reading.named && prints({ ...setup, players }, [], reading);
  return fits ? players : undefined;
}

const RULE_OFF: Fault[] = ['never-reverses', 'never-skips'];
const COUNT_FAULTS: Fault[] = ['count-from-zero', 'count-from-two'];

/** The faults that an output shows outright, with no search. */
export function evidentFaults(
  { to }: CountSetup,
  { first = 1, seats, stop, cut }: AcceptedReading,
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
  const counts = evidentFaults(setup, reading).filter((fault) => COUNT_FAULTS.includes(fault));
  const bases = counts.length > 0 ? given.flatMap((base) => [base, [...base, ...counts]]) : given;

  const candidates = FAULTS.filter(
    (fault) =>
      partsOf(fault).length > 0 &&
      fault !== 'seats-from-zero' &&
      (reading.first === undefined || !COUNT_FAULTS.includes(fault)),
  );
  for (const count of [0, 1, 2]) {
    const fitting = choices(candidates, count)
      .map((faults) =>
        bases
          .map((base) => [...base, ...faults])
          .find((program) => canCombine(program) && prints(setup, program, reading)),
      )
      .filter((program) => program !== undefined);
    // Many faults happen to turn a rule off. Then report only that, as in “never skips”.
    const rulesOff = fitting.map(
      (faults) => faults.filter((fault) => RULE_OFF.includes(fault)).length,
    );
    if (fitting.length > 0)
      return fitting.filter((_, index) => rulesOff[index] === Math.max(...rulesOff));
  }
  return [];
}
