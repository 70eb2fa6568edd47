import { expose } from 'comlink';
import { type CensusResult, takeCensus } from '../core/search/census';
import { type LazyResult, searchLazily } from '../core/search/lazy';
import type { OnProgress } from '../core/search/row';

/** `seconds` is the time spent on the row. The worker keeps it, since the page may be busy. */
export type OnTimedProgress = (fraction: number, seconds: number) => void;
export type TimedResult = LazyResult & { seconds: number };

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
  lazily(n: number, gap: number, report: OnTimedProgress): TimedResult {
    const start = performance.now();
    const elapsed = (): number => (performance.now() - start) / 1000;
    const onProgress = throttled((fraction) => report(fraction, elapsed()));
    return { ...searchLazily(n, gap, onProgress), seconds: elapsed() };
  },
  census: (n: number, gap: number, report: OnProgress): CensusResult =>
    takeCensus(n, gap, throttled(report)),
};

export type Searcher = typeof searcher;

expose(searcher);
