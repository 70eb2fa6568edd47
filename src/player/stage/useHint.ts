import { useEffect } from 'react';
import { defineStore, useStoredState } from '../../ui/memory';

/** Shared by all puzzles. The hint is over once the viewer has seen it and made a step. */
const hint = defineStore<'unseen' | 'seen' | 'over'>('unseen');

/** Whether to say that a move can be made by hand. */
export function useHint(step: number, wanted: boolean): boolean {
  const [state, setState] = useStoredState(hint);
  useEffect(() => {
    if (state === 'unseen' && step === 0 && wanted) setState('seen');
    if (state === 'seen' && step > 0) setState('over');
  }, [state, setState, step, wanted]);
  return wanted && state !== 'over' && step === 0;
}
