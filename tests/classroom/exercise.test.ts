import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  openQuestion,
  questionTapped,
  exerciseReducer,
} from '../../src/activities/guess/everyMove/exercise';
import { newExercise, progressOf } from '../../src/activities/guess/everyMove/useExercise';

const LAST_STEP = 12;

/** The answer at each step is the step itself, and takes two steps to play out. */
const moves = (step) => (step < LAST_STEP ? { answer: step, reveal: step + 2 } : undefined);
const answer = (to, pick) => ({ type: 'answer', to, pick });
const [BEAT, CONTINUE, FINISH, RESUME, RESTART] = 'beat continue finish resume restart'
  .split(' ')
  .map((type) => ({ type }));
const after = (exercise, ...actions) =>
  actions.reduce((now, action) => exerciseReducer(now, action, moves), exercise);
const guessed = after(newExercise(0), answer('outcome', 5), BEAT);

test('a right answer is played out a step at a time', () => {
  const answered = after(guessed, answer(0, 0));
  expect(answered).toMatchObject({ asked: 1, right: 1, step: 2, shown: 1, settling: true });
  expect(after(answered, BEAT, BEAT)).toMatchObject({ shown: 2, settling: false });
});

test('a wrong answer holds the stage, with its move showing, until Continue has been seen', () => {
  const held = after(guessed, answer(0, 9));
  expect(held).toMatchObject({ asked: 1, right: 0, step: 0 });
  expect(progressOf(held)).toMatchObject({ step: 0, unanswered: 1 });
  expect(after(held, answer(0, 0), CONTINUE)).toBe(held);
  expect(after(held, BEAT, CONTINUE)).toMatchObject({ step: 2, right: 0 });
});

test('a quick pupil is not kept waiting for the stage', () => {
  expect(after(guessed, answer(0, 0), answer(2, 2), answer(4, 4)).right).toBe(3);
});

test('a second tap on one thing is for the question that the first one answered', () => {
  expect(questionTapped(after(newExercise(0), answer('outcome', 5)), 5, moves)).toBe('outcome');
  const answered = after(guessed, answer(0, 0), BEAT);
  expect(questionTapped(answered, 0, moves)).toBe(0);
  expect(questionTapped(answered, 2, moves)).toBe(2);
  expect(questionTapped(after(answered, BEAT), 0, moves)).toBe(2);
});

test('Finish can be undone, and a second try keeps only the name', () => {
  const signed = after(guessed, answer(0, 0), BEAT, BEAT, { type: 'sign', pupil: 'Ana' });
  const finished = after(signed, FINISH, BEAT);
  expect(after(finished, answer(2, 2))).toBe(finished);
  expect(after(finished, RESUME, answer(2, 2))).toMatchObject({ asked: 2, right: 2 });
  expect(after(finished, RESTART, BEAT)).toEqual(newExercise(0, 2, 'Ana'));
});

/** Each gives an action for the exercise as it then is. */
const pupils = fc.array(
  fc.oneof(
    fc.constantFrom(BEAT, BEAT, CONTINUE, FINISH, RESUME, RESTART).map((action) => () => action),
    fc.nat(1).map((off) => (now) => answer(openQuestion(now), now.step + off)),
    fc.nat(LAST_STEP).map((step) => () => answer(step, step)),
  ),
  { size: 'medium' },
);

test('whatever a pupil does, no question counts twice and the stage never runs ahead', () => {
  fc.assert(
    fc.property(pupils, (acts) => {
      let now = newExercise(0);
      for (const act of acts) {
        const action = act(now);
        now = after(now, action);
        if (action.type === 'answer') expect(after(now, action)).toBe(now);
        expect(now.asked).toBe(now.step / 2 + Number(now.last?.held ?? false));
        expect(now.right).toBeLessThanOrEqual(now.asked);
        expect(now.shown).toBeLessThanOrEqual(now.step);
        expect(now.step).toBeLessThanOrEqual(LAST_STEP);
      }
      const beats = Array.from({ length: LAST_STEP + 1 }, () => BEAT);
      expect(after(now, ...beats)).toMatchObject({ shown: now.step, settling: false });
    }),
  );
});
