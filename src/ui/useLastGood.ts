import { useState } from 'react';
import type { Parsed } from '../core/parsed';

/** The value of some typed input or, while that is bad or absent, the last one that it had. */
export function useLastGood<T>(parsed: Parsed<T> | undefined, initial: T): T {
  const [lastGood, setLastGood] = useState(initial);
  if (!parsed?.ok) return lastGood;
  if (parsed.value !== lastGood) setLastGood(parsed.value);
  return parsed.value;
}
