import { useState } from 'react';

const kept = new Map<string, string>();

/** Text that outlives its field until the page closes, so that a look at another tab loses nothing. */
export function useKeptText(name: string, initial = ''): [string, (text: string) => void] {
  const [text, setText] = useState(kept.get(name) ?? initial);
  return [
    text,
    (next) => {
      kept.set(name, next);
      setText(next);
    },
  ];
}
