import { expose } from 'comlink';
import { type CensusResult, takeCensus } from '../core/search/census';
import { type LazyResult, searchLazily } from '../core/search/lazy';
import type { OnProgress } from '../core/search/row';

const REPORT_INTERVAL = 100;

/** Each report is a message and a render, so only a few a second are passed on. */
function throttled(report: OnProgress): OnProgress {
  let last = performance.now();
  return (fraction) => {
    if (performance.now() - last < REPORT_INTERVAL) return;
    last = performance.now();
    report(fraction);
  };
}

const searcher = {
  lazily: (n: number, report: OnProgress): LazyResult => searchLazily(n, throttled(report)),
  census: (n: number, report: OnProgress): CensusResult => takeCensus(n, throttled(report)),
};

export type Searcher = typeof searcher;

expose(searcher);
