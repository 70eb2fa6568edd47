import type { Frame } from '../puzzles/puzzle';
import type { Values } from '../setups/param';
import { compare, type ProgramCard, textOf } from './cards';
import type { Astray, TrackedDeck, TraceMove } from './following';
import { type ValueChange, indexAt, isList, valueAt } from './history';
import type { ProgramRun } from './review';

export interface ShownVariable {
  scope: string;
  name: string;
  text: string;
  /** Whether this step changed it. */
  changed: boolean;
}

/** A program just after a line has run. At step 0, none has. */
export interface ProgramFrame<Setup extends Values = Values> extends Frame {
  line?: number;
  variables: ShownVariable[];
  printed: string;
  /** The program's own deck, top first, and the cards that have left it, oldest first. */
  deck?: ProgramCard[];
  out: ProgramCard[];
  /** In the counting game, the program's latest turn. */
  turn?: TraceMove['turn'];
  /** What to show beside it: `puzzle.frameAt(puzzle.solve(setup), step)`. */
  right?: { setup: Setup; step: number };
  /** Given at the one step that goes astray. */
  astray?: Astray;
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

function stageAt<Setup extends Values>(
  following: TrackedDeck<Setup>,
  step: number,
): Partial<ProgramFrame<Setup>> {
  const move: TraceMove | undefined = following.moves[indexAt(following.moves, step)];
  const { setup, start } = following.games[move?.game ?? 0];
  const ids = idsAt(following.deck, step);
  return {
    deck: ids && compare(start, ids).cards,
    out: (idsAt(following.out, step) ?? []).map((id) => ({ id, text: textOf(id) })),
    turn: move?.turn,
    right: { setup, step: move?.rightStep ?? 0 },
    astray: following.astray?.step === step ? following.astray : undefined,
  };
}

/** Cheap at any step from 0 to `run.lastStep`. `choice` is an index of `run.followings`. */
export function frameAt<Setup extends Values>(
  run: ProgramRun<Setup>,
  step: number,
  choice = 0,
): ProgramFrame<Setup> {
  const { lines, printed, output } = run.trace;
  const following = run.followings.at(choice);
  return {
    step,
    line: lines[step - 1],
    variables: variablesAt(run, step),
    printed: output.slice(0, printed[step - 1] ?? 0),
    out: [],
    ...(following && stageAt(following, step)),
  };
}

/** The steps at which the deck changes, or a turn is taken. */
export const moveSteps = (run: ProgramRun, choice = 0): number[] => [
  ...new Set(run.followings.at(choice)?.moves.map(({ step }) => step)),
];
