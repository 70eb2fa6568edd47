import { useMemo, useState } from 'react';
import type { PuzzleLink } from '../core/links/link';
import type { PuzzleHost } from './host';
import type { Panel } from './panel';
import { type Player, usePlayer } from './usePlayer';

/** Plays a link of its own, such as a demonstration, and leaves the page's link alone. */
export function useSidePlayer(panel: Panel, first: () => PuzzleLink): Player {
  const [link, update] = useState(first);
  const run = useMemo(() => panel.puzzle.solve(link.setup), [panel, link.setup]);
  const host: PuzzleHost = {
    link,
    faults: [],
    typed: {},
    mode: 'embed',
    saves: false,
    update,
    open: () => {},
    onward: (next) => next,
  };
  return { ...usePlayer({ panel, host, run }), tag: undefined };
}
