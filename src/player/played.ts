import { useMemo } from 'react';
import { makeLink } from '../core/links/change';
import { writeLink } from '../core/links/link';
import { readLink } from '../core/links/readLink';
import type { Puzzle } from '../core/puzzles/puzzle';
import type { Values } from '../core/setups/param';
import { keep, useKept } from '../ui/memory';

const played = keep<string[]>([]);

/** The played set-ups of a puzzle, and the way to add one. */
export function usePlayed(puzzle: Puzzle): [Values[], (setup: Values) => void] {
  const [links, setLinks] = useKept(played);
  const setups = useMemo(
    () =>
      links
        .map((text) => readLink(text).link)
        .flatMap(({ page, setup }) => (page === puzzle ? [setup] : [])),
    [links, puzzle],
  );
  return [setups, (setup) => setLinks([...new Set(links).add(writeLink(makeLink(puzzle, setup)))])];
}
