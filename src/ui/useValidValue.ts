import { useState } from 'react';
import type { Parsed } from '../core/parsed';

/** A field's live value. While its text is invalid, this is the value at the last `finish`. */
export function useValidValue<T>(parsed: Parsed<T>, initial: T): [value: T, finish: () => void] {
  const [before, setBefore] = useState(parsed.ok ? parsed.value : initial);
  const value = parsed.ok ? parsed.value : before;
  return [value, () => setBefore(value)];
}
