import { useState } from 'react';

/** A boolean state that resets to false as soon as any of these values changes. */
export function useResettingFlag(...values: unknown[]): [boolean, (on: boolean) => void] {
  const [setFor, setSetFor] = useState<unknown[]>();
  const on = setFor?.every((value, index) => value === values[index]) ?? false;
  if (setFor && !on) setSetFor(undefined);
  return [on, (now) => setSetFor(now ? values : undefined)];
}
