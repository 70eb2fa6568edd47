import { proxy } from 'comlink';
import type { EveryDeckResult } from '../core/colors/search/everyDeck';
import type { LazyResult } from '../core/colors/search/lazy';
import type { OnProgress } from '../core/colors/search/row';
import { runJob } from './connect';
import type { Searcher } from './search.worker';

const start = (): Worker =>
  new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });

export interface SearchListener {
  onProgress: (n: number, fraction: number) => void;
  onRow: (result: LazyResult) => void;
}

/** Searches each number of cards in turn. Nothing is heard after an abort, or from a finished row. */
export const searchInWorker = (
  sizes: number[],
  { onProgress, onRow }: SearchListener,
  signal: AbortSignal,
): Promise<void> =>
  runJob<Searcher, void>(
    start(),
    async (searcher) => {
      for (const n of sizes) {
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
    },
    signal,
  );

export const takeCensusInWorker = (
  n: number,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<EveryDeckResult> =>
  runJob<Searcher, EveryDeckResult>(
    start(),
    (searcher) => searcher.everyDeck(n, proxy(onProgress)),
    signal,
  );
