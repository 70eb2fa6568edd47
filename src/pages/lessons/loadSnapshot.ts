import type { PuzzleLink } from '../../core/links/link';
import { PANELS } from '../../panels/registry';
import { type Snapshot, snapshotOf } from '../../player/snapshot';
import { inWorker } from '../../worker/solver';

type LoadSnapshot = (link: PuzzleLink, signal: AbortSignal) => Promise<Snapshot>;

/** Runs are solved one at a time, so that fifty large ones cannot start fifty workers. */
export function createSnapshotLoader(): LoadSnapshot {
  let queue: Promise<unknown> = Promise.resolve();
  return (link, signal) => {
    const { page: puzzle, setup } = link;
    const loading = queue.then(async () => {
      signal.throwIfAborted();
      const run = puzzle.isQuick(setup)
        ? puzzle.solve(setup)
        : await inWorker((worker) => worker.solve(puzzle.id, setup), signal);
      return snapshotOf(PANELS[puzzle.id], link, run, 'embed');
    });
    queue = loading.catch(() => undefined);
    return loading;
  };
}
