import { expose } from 'comlink';
import { type EveryDeckResult, searchEveryDeck } from '../core/colors/search/everyDeck';
import { type LazyResult, searchLazily } from '../core/colors/search/lazy';
import type { OnProgress } from '../core/colors/search/row';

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
  everyDeck: (n: number, report: OnProgress): EveryDeckResult =>
    searchEveryDeck(n, throttled(report)),
};

export type Searcher = typeof searcher;

expose(searcher);
