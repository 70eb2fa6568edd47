import type { PuzzleLink } from '../../core/links/link';
import { panels } from '../../panels/registry';
import { otherSceneOf, type Snapshot, snapshotOf } from '../../player/snapshot';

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
      const run = puzzle.isQuick(link.setup)
        ? puzzle.solve(link.setup)
        : await (await import('../../worker/solver')).solveInWorker(puzzle, link.setup, signal);
      const snapshot = snapshotOf(panel, link, run, 'embed');
      await otherSceneOf(snapshot)?.load();
      return snapshot;
    });
    queue = loading.catch(() => undefined);
    return loading;
  };
}
