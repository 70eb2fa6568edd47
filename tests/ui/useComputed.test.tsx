import { act, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useComputed } from '../../src/ui/useComputed';

/** A job that, like a message already on its way, settles whether or not it was aborted. */
function job() {
  const self = {
    start: () => new Promise((resolve, reject) => Object.assign(self, { resolve, reject })),
  };
  return self;
}

test.each(['resolve', 'reject'])('a late answer from the worker is dropped: %s', async (settle) => {
  const [first, second] = [job(), job()];
  const { result, rerender } = renderHook(useComputed, { initialProps: first });
  rerender(second);
  await act(async () => second.resolve('current'));
  await act(async () => first[settle](new Error('late')));
  expect(result.current).toEqual({ value: 'current', busy: false });
});
