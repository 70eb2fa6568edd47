import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playbackReducer } from '../../src/player/transport/playback';

const TRACK = { lastStep: 10, until: 4 };
const paused = (step) => ({ step, playing: false });
const playing = (step) => ({ step, playing: true });

test.each([
  ['Play makes a step at once', paused(0), { type: 'toggle' }, playing(1)],
  ['Play at the end starts over', paused(10), { type: 'toggle' }, playing(0)],
  ['Play goes on past a link’s end', paused(4), { type: 'toggle' }, playing(5)],
  ['Pause holds the step', playing(2), { type: 'toggle' }, paused(2)],
  ['the clock stops at a link’s end', playing(2), { type: 'tick', steps: 5 }, paused(4)],
  ['the clock stops at the run’s end', playing(5), { type: 'tick', steps: 50 }, paused(10)],
  ['a tick after a pause is lost', paused(2), { type: 'tick', steps: 1 }, paused(2)],
  ['a step by hand pauses', playing(4), { type: 'step', by: 1 }, paused(5)],
  ['a step past the end is the end', paused(99), { type: 'step', by: -1 }, paused(9)],
  ['a seek stays on the run', playing(2), { type: 'seek', step: Infinity }, paused(10)],
])('%s', (_name, before, action, after) => {
  expect(playbackReducer(before, action, TRACK)).toEqual(after);
});

const tracks = fc.record({
  lastStep: fc.nat(20),
  until: fc.oneof(fc.nat(25), fc.constant(Infinity)),
});
const actions = fc.oneof(
  fc.constant({ type: 'toggle' }),
  fc.integer({ min: -5, max: 30 }).map((step) => ({ type: 'seek', step })),
  fc.constantFrom(1, -1).map((by) => ({ type: 'step', by })),
  fc.integer({ min: 1, max: 9 }).map((steps) => ({ type: 'tick', steps })),
);

test('the playhead stays on the run, and the clock neither goes back nor passes an end', () => {
  fc.assert(
    fc.property(tracks, fc.array(actions, { size: 'medium' }), (track, list) => {
      let now = paused(0);
      for (const action of list) {
        const before = now;
        now = playbackReducer(before, action, track);
        expect(now.step).toBeGreaterThanOrEqual(action.type === 'tick' ? before.step : 0);
        expect(now.step).toBeLessThanOrEqual(track.lastStep - Number(now.playing));
        if (action.type === 'tick' && before.step <= track.until)
          expect(now.step).toBeLessThanOrEqual(track.until);
      }
    }),
  );
});
