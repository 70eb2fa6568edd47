import { useState } from 'react';
import type { Parsed } from '../core/parsed';

/** A value that shows as it is typed. While its text is refused, it is as before the edit. */
export function useTyped<T>(parsed: Parsed<T>, initial: T): [value: T, finish: () => void] {
  const [before, setBefore] = useState(parsed.ok ? parsed.value : initial);
  const value = parsed.ok ? parsed.value : before;
  return [value, () => setBefore(value)];
}
