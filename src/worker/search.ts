import { proxy, type Remote } from 'comlink';
import type { CensusResult } from '../core/search/census';
import { estimateBytes } from '../core/search/estimate';
import type { OnProgress } from '../core/search/row';
import { runJob } from './connect';
import type { OnTimedProgress, Searcher, TimedResult } from './search.worker';

const start = (): Worker =>
  new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });

export interface SearchJob {
  gap: number;
  /** The deck size to search now, or undefined if none is left. */
  nextSize: () => number | undefined;
  onProgress: OnTimedProgress;
  onRow: (result: TimedResult) => void;
}

/** After a row that took this much memory, the worker is replaced, since ending it frees that. */
const LARGE_BYTES = 20e6;

/** Searches one deck size after another. No callback fires after an abort, or for a finished row. */
export async function searchInWorker(
  { gap, nextSize, onProgress, onRow }: SearchJob,
  signal: AbortSignal,
): Promise<void> {
  async function searchRows(searcher: Remote<Searcher>): Promise<void> {
    for (let n = nextSize(); n !== undefined; n = nextSize()) {
      // Progress comes by its own channel, so it can arrive after the row.
      let done = false;
      const report: OnTimedProgress = (...at) => done || signal.aborted || onProgress(...at);
      const result = await searcher.lazily(n, gap, proxy(report));
      done = true;
      signal.throwIfAborted();
      onRow(result);
      if (estimateBytes(n, gap) > LARGE_BYTES) return;
    }
  }
  while (nextSize() !== undefined) await runJob(start(), searchRows, signal);
}

export const takeCensusInWorker = (
  n: number,
  gap: number,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<CensusResult> =>
  runJob<Searcher, CensusResult>(
    start(),
    (searcher) => searcher.census(n, gap, proxy(onProgress)),
    signal,
  );
