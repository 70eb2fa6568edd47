import type { PuzzleLink } from '../../core/links/link';
import { type Snapshot, snapshotOf } from '../../player/snapshot';
import { panels } from '../panels';

/** Runs are solved one at a time, so that fifty large ones cannot start fifty workers. */
export function createSnapshotLoader(): (
  link: PuzzleLink,
  signal: AbortSignal,
) => Promise<Snapshot> {
  let queue: Promise<unknown> = Promise.resolve();
  return (link, signal) => {
    const loading = queue.then(async () => {
      const { panel } = await panels[link.page.id].load();
      signal.throwIfAborted();
      const { puzzle } = panel;
      if (puzzle.isQuick(link.setup))
        return snapshotOf(panel, link, puzzle.solve(link.setup), 'embed');
      const { solveInWorker } = await import('../../worker/solver');
      return snapshotOf(panel, link, await solveInWorker(puzzle, link.setup, signal), 'embed');
    });
    queue = loading.catch(() => undefined);
    return loading;
  };
}
