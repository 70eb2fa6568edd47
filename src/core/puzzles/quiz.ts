import type { Parsed } from '../parsed';
import type { Frame, Run } from './puzzle';

/** A question whose answer is a number: a card, a seat or a place. */
export interface Question {
  prompt: string;
  answer: number;
  /** Set when the answer cannot be tapped on the stage, as for a number of moves. */
  typedOnly?: boolean;
  /** Set when the cards or seats have names, so that a typed answer needs letters. */
  hasNames?: boolean;
  read(typed: string): Parsed<number>;
  /** Any answer as a phrase that stands alone, as in “card 4”. */
  name(answer: number): string;
}

export interface MoveQuestion extends Question {
  /** The rule as it applies to this very move. */
  explanation: string;
  /** The step that shows the answer. */
  reveal: number;
  /** Set when the answers keep their places on the stage, so a second tap cannot hit another one. */
  steady?: boolean;
}

/** What Guess and a worksheet ask: first the outcome, then each coming move. */
export interface Quiz<R extends Run = Run, F extends Frame = Frame> {
  /** All that a pupil needs to work the puzzle on paper, beyond its description. */
  briefing(run: R): string[];
  /** How many cards or seats there are to choose from. A small stage may not show them all. */
  choices(run: R, frame: F): number;
  outcome(run: R): Question;
  /** Undefined at the last step. */
  move(run: R, frame: F): MoveQuestion | undefined;
}
