import type { MoveQuestion } from '../../../core/puzzles/quiz';
import { newExercise, type Exercise } from './useExercise';

/** The guess at the outcome, or the step whose coming move is asked. */
export type QuestionId = 'outcome' | number;

export type ExerciseAction =
  | { type: 'answer'; to: QuestionId; pick: number }
  /** The time for one flight has passed. */
  | { type: 'beat' }
  | { type: 'sign'; pupil: string }
  | { type: 'continue' | 'finish' | 'resume' | 'restart' };

/** The question about a step's coming move. There is none at or past the exercise's end. */
export type Moves = (
  step: number,
) => Pick<MoveQuestion, 'answer' | 'reveal' | 'steady'> | undefined;

/** One answer can cover several steps. Up to this many are animated; more are skipped. */
const MOST_ANIMATED = 8;

/** The question that waits for its answer. */
export const openQuestion = ({ guess, step }: Exercise): QuestionId =>
  guess === undefined ? 'outcome' : step;

/**
 * The question that a tap is for. Just after an answer, a tap on the same thing, or on cards that
 * have begun to move, is the second half of a double tap. Any other comes from a quick pupil.
 */
export function questionTapped(exercise: Exercise, pick: number, moves: Moves): QuestionId {
  const { settling, guess, last, shown } = exercise;
  if (!settling) return openQuestion(exercise);
  if (!last) return pick === guess ? 'outcome' : openQuestion(exercise);
  const slipping = shown === last.step + 1 && !moves(last.step)?.steady;
  return pick === last.pick || slipping ? last.step : openQuestion(exercise);
}

const moveTo = (exercise: Exercise, to: number): Exercise => ({
  ...exercise,
  step: to,
  shown: to - exercise.step <= MOST_ANIMATED ? exercise.step + 1 : to,
});

function answer(exercise: Exercise, pick: number, moves: Moves): Exercise {
  const { guess, step, asked, right } = exercise;
  if (guess === undefined) return { ...exercise, guess: pick, settling: true };
  const move = moves(step);
  if (!move) return exercise;
  const held = pick !== move.answer;
  const last = { step, pick, held };
  const scored = {
    ...exercise,
    asked: asked + 1,
    right: right + Number(!held),
    last,
    settling: true,
  };
  return held ? scored : moveTo(scored, move.reveal);
}

/** Plays the move that a wrong answer was holding up. */
function release(exercise: Exercise, moves: Moves): Exercise {
  const { last } = exercise;
  const move = last?.held && moves(last.step);
  return move ? { ...moveTo(exercise, move.reveal), last: { ...last, held: false } } : exercise;
}

export function exerciseReducer(
  exercise: Exercise,
  action: ExerciseAction,
  moves: Moves,
): Exercise {
  const { step, shown, settling, last, ended } = exercise;
  if (action.type === 'sign') return { ...exercise, pupil: action.pupil };
  if (action.type === 'beat')
    return shown < step ? { ...exercise, shown: shown + 1 } : { ...exercise, settling: false };
  if (action.type === 'answer') {
    const isOpen = action.to === openQuestion(exercise) && !last?.held && !ended;
    return isOpen ? answer(exercise, action.pick, moves) : exercise;
  }

  // These buttons replace one another, so ignore the second half of a double tap.
  if (settling) return exercise;
  const after = {
    continue: release(exercise, moves),
    finish: { ...release(exercise, moves), ended: true, last: undefined },
    resume: { ...exercise, ended: false },
    restart: newExercise(exercise.start, exercise.attempt + 1, exercise.pupil),
  }[action.type];
  return after === exercise ? exercise : { ...after, settling: true };
}
