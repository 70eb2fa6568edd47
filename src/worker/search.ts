import { proxy, type Remote } from 'comlink';
import type { CensusResult } from '../core/search/census';
import type { LazyResult } from '../core/search/lazy';
import type { OnProgress } from '../core/search/row';
import { runJob } from './connect';
import type { Searcher } from './search.worker';

const start = (): Worker =>
  new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });

export interface SearchListener {
  onProgress: (n: number, fraction: number) => void;
  onRow: (result: LazyResult) => void;
}

/** From this size on, each row gets its own worker, since ending one frees its memory. */
const LARGE = 18;

/** Searches each deck size in turn. No callback fires after an abort, or for a finished row. */
export async function searchInWorker(
  sizes: number[],
  { onProgress, onRow }: SearchListener,
  signal: AbortSignal,
): Promise<void> {
  async function search(searcher: Remote<Searcher>, batch: number[]): Promise<void> {
    for (const n of batch) {
      signal.throwIfAborted();
      // Progress comes by its own channel, so it can arrive after the row.
      let done = false;
      onProgress(n, 0);
      const result = await searcher.lazily(
        n,
        proxy((fraction) => done || signal.aborted || onProgress(n, fraction)),
      );
      done = true;
      signal.throwIfAborted();
      onRow(result);
    }
  }

  const batches = [
    sizes.filter((n) => n < LARGE),
    ...sizes.filter((n) => n >= LARGE).map((n) => [n]),
  ];
  for (const batch of batches.filter(({ length }) => length > 0)) {
    await runJob<Searcher, void>(start(), (searcher) => search(searcher, batch), signal);
  }
}

export const takeCensusInWorker = (
  n: number,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<CensusResult> =>
  runJob<Searcher, CensusResult>(
    start(),
    (searcher) => searcher.census(n, proxy(onProgress)),
    signal,
  );
