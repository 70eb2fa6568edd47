import type { Frame } from '../puzzles/puzzle';
import type { Values } from '../setups/param';
import { compare, type ProgramCard, textOf } from './cards';
import type { Highlight } from './highlight';
import { type ValueChange, indexAt, isList, valueAt } from './history';
import type { ProgramRun } from './review';
import type { TraceMove } from './trackedDeck';

export interface ShownVariable {
  scope: string;
  name: string;
  text: string;
  /** Whether this step changed it. */
  changed: boolean;
}

/** A program just after a line has run. At step 0, none has. */
export interface ProgramFrame extends Frame {
  line?: number;
  variables: ShownVariable[];
  /** The length of the output so far. */
  printed: number;
  /** The program's own deck, top first, and the cards that have left it, oldest first. */
  deck?: ProgramCard[];
  out: ProgramCard[];
  /** In the counting game, the program's latest turn. */
  turn?: TraceMove['turn'];
  /** What to show beside it: `puzzle.frameAt(puzzle.solve(setup), step)`. */
  right?: { setup: Values; step: number };
  /** Given at the one step at which a wrong program opens. */
  highlight?: Highlight;
}

function idsAt(changes: ValueChange[], step: number): readonly string[] | undefined {
  const value = valueAt(changes, step);
  return isList(value) ? value : undefined;
}

function variablesAt({ trace }: ProgramRun, step: number): ShownVariable[] {
  return trace.variables.flatMap(({ scope, name, changes }) => {
    const value = valueAt(changes, step);
    if (value === null) return [];
    const text = isList(value) ? `[${value.join(', ')}]` : value;
    return [{ scope, name, text, changed: changes[indexAt(changes, step)].step === step }];
  });
}

function stageAt(tracked: ProgramRun['decks'][number], step: number): Partial<ProgramFrame> {
  const move: TraceMove | undefined = tracked.moves[indexAt(tracked.moves, step)];
  const { setup, start } = tracked.games[move?.game ?? 0];
  const ids = idsAt(tracked.deck, step);
  return {
    deck: ids && compare(start, ids).cards,
    out: (idsAt(tracked.out, step) ?? []).map((id) => ({ id, text: textOf(id) })),
    turn: move?.turn,
    right: { setup, step: move?.rightStep ?? 0 },
    highlight: tracked.highlight?.step === step ? tracked.highlight : undefined,
  };
}

/** Cheap at any step of the trace. `choice` is an index of `run.decks`. */
export function frameAt(run: ProgramRun, step: number, choice = 0): ProgramFrame {
  const { lines, printed } = run.trace;
  const tracked = run.decks.at(choice);
  return {
    step,
    line: lines[step - 1],
    variables: variablesAt(run, step),
    printed: printed[step - 1] ?? 0,
    out: [],
    ...(tracked && stageAt(tracked, step)),
  };
}

/** The steps at which the deck changes, or a turn is taken. */
export const moveSteps = (run: ProgramRun, choice = 0): number[] => [
  ...new Set(run.decks.at(choice)?.moves.map(({ step }) => step)),
];
