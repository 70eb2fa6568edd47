// Finds a program's turns: in what it prints, or else among its variables.
import { mod } from '../../../math';
import { t } from '../../../messages/t';
import { indexAt } from '../../../programs/history';
import { numbersIn, type State, type Timeline } from '../../../programs/timelines';
import type { ProgramTrace } from '../../../programs/trace';
import { readOutput } from '../check/read';
import { isSeat } from '../check/reading';
import { tokenize } from '../check/tokens';
import type { CountRun } from '../run';

export interface TakenTurn {
  step: number;
  number: number;
  /** NaN is no seat. */
  seat: number;
}

export interface Turns {
  name: string;
  turns: TakenTurn[];
}

const valueAt = ({ states }: Timeline<number>, step: number): State<number> | undefined =>
  states[indexAt(states, step)];

/** The turns of the output, each at the step that finished printing it. */
export function printedTurns(run: CountRun, trace: ProgramTrace): Turns | undefined {
  const output = readOutput(run, trace.output);
  if (!output.ok || output.value.kind !== 'turns') return undefined;
  const { first, seats, named } = output.value;

  // With each step's text as a line, a token's line says which step printed it.
  const texts = trace.printed.map((end, index) =>
    trace.output.slice(trace.printed[index - 1], end),
  );
  const steps = texts.flatMap((text, index) => (text ? [index + 1] : []));
  const tokens = tokenize(texts.filter(Boolean), run.setup);
  const turns: TakenTurn[] = [];
  let next = 0;
  for (const [index, printed] of seats.entries()) {
    const number = (first ?? 1) + index;
    // Names that are numbers are read as numbers.
    const name = named ? Number(run.setup.names[printed - 1]) : NaN;
    const wanted = [name >= 0 ? name : printed, ...(first === undefined ? [] : [number])];
    for (; wanted.length > 0 && next < tokens.length; next++) {
      const found = wanted.findIndex((value) => Object.is(value, tokens[next].value));
      if (found >= 0) wanted.splice(found, 1);
    }
    if (wanted.length > 0) break;
    const right = run.speakers[number - 1];
    const seat = isSeat(run.setup, named, printed, right) ? right : printed;
    turns.push({ step: steps[tokens[next - 1].line], number, seat });
  }
  // An output that lists each seat's numbers is not in the order of its turns.
  const isWhole = turns.length === seats.length || trace.cut;
  // Translators: a choice after “Follow”, beside the names of a program's variables.
  return isWhole && turns.length > 0 ? { name: t('what it prints'), turns } : undefined;
}

/** How many turns, from the first, go to the right seats. */
export function countRightTurns({ speakers }: CountRun, turns: TakenTurn[]): number {
  const misfit = turns.findIndex(({ number, seat }) => speakers[number - 1] !== seat);
  return misfit < 0 ? turns.length : misfit;
}

/** The states of a variable for as long as it counts up by one from 0 or 1. */
function counted({ states }: Timeline<number>): State<number>[] {
  const end = states.findIndex(({ value }, index) => value !== states[0].value + index);
  return [0, 1].includes(states[0].value) ? states.slice(0, end < 0 ? undefined : end) : [];
}

/** The pair of a count and a seat that fits the game for longest, if it fits through its opening. */
export function turnsInVariables(run: CountRun, trace: ProgramTrace): Turns | undefined {
  const { to, players } = run.setup;
  const numbers = numbersIn(trace);
  const enough = Math.min(to - 1, 6);
  let [best, bestFit]: [Turns | undefined, number] = [undefined, Math.max(1, enough) - 1];
  for (const count of numbers) {
    const counts = counted(count);
    if (counts.length < (trace.cut ? enough : to - 2)) continue;
    for (const seats of numbers.filter((other) => other !== count)) {
      // A seat may count from 0 or 1, and be ahead of the count or behind it. It may never wrap.
      for (const [fromZero, lag] of [0, 1].flatMap((zero) => [0, 1, -1].map((by) => [zero, by]))) {
        const turns = counts.flatMap(({ step, value }): TakenTurn[] => {
          const [seat, number] = [valueAt(seats, step)?.value, value + lag];
          if (seat === undefined || number < 1 || number > to) return [];
          return [{ step, number, seat: mod(seat + fromZero - 1, players) + 1 }];
        });
        const fit = countRightTurns(run, turns);
        if (fit > bestFit) [best, bestFit] = [{ name: seats.name, turns }, fit];
      }
    }
  }
  return best;
}
