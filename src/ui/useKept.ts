import { useState } from 'react';

/** State that lives in a map of the caller's, and so outlasts its component. */
export function useKept<T>(kept: Map<string, T>, key: string): [T | undefined, (value: T) => void] {
  const [, setLatest] = useState<object>();
  function keep(value: T): void {
    kept.set(key, value);
    setLatest({ value });
  }
  return [kept.get(key), keep];
}

const texts = new Map<string, string>();

/** Text that stays until the page closes, so that a look at another tab loses nothing. */
export function useKeptText(name: string, initial = ''): [string, (text: string) => void] {
  const [text = initial, setText] = useKept(texts, name);
  return [text, setText];
}
