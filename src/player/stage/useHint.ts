import { useEffect } from 'react';
import { defineStore, useStoredState } from '../../ui/memory';

/** One hint serves all puzzles: it is over once a first step that showed it has been left. */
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
