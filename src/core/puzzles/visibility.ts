// The one place that decides what is hidden. The page, slides, files and paper all read its result.
import { hidesAnswer } from '../links/activity';
import type { Mode, PuzzleDisplay } from '../links/display';

/** How far a viewer has got. */
export interface Progress {
  /** The step that the stage has reached. */
  step: number;
  /** Whether the viewer has asked to see the answer. */
  revealed?: boolean;
  /** When every move is asked: the first step whose coming move is still to be answered. */
  unanswered?: number;
}

/** What may show. */
export interface Visibility {
  /** The result, and whatever would give it away. */
  answer: boolean;
  /** The results of other set-ups that have not been played. */
  otherAnswers: boolean;
  /** The number of steps in the run. */
  length: boolean;
  /** The furthest step that may be drawn, listed or named. */
  lastStep: number;
  /** The coming move may show at the steps before this one. */
  firstHiddenMove: number;
  /** The puzzle as a program. */
  solution: boolean;
  /** Whether Print includes the answer key by default. */
  key: boolean;
}

/** `mode` comes from the host and not from `display`, since a slide ignores its link's mode. */
export function visibilityOf(
  { lastStep, asksForLength }: { lastStep: number; asksForLength?: boolean },
  display: PuzzleDisplay,
  mode: Mode,
  { step, revealed = false, unanswered = step }: Progress,
): Visibility {
  const isQuestion = hidesAnswer(display);
  const asksMoves = display.activity === 'everyMove';
  const isAskedFor = revealed && !asksMoves;
  const waitsForEnd = mode === 'present' || mode === 'pupil';
  const answer = step >= lastStep || isAskedFor || !(isQuestion || waitsForEnd);
  return {
    answer,
    otherAnswers: answer && !isQuestion,
    length: answer || !asksForLength,
    lastStep: answer ? lastStep : step,
    firstHiddenMove: asksMoves && unanswered < lastStep ? unanswered : Infinity,
    solution: !asksMoves && display.activity !== 'homework' && mode !== 'pupil',
    // Present hides the answer from the room, but not from the teacher who prints.
    key: !isQuestion && mode !== 'pupil',
  };
}
