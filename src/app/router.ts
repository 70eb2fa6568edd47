import { useSyncExternalStore } from 'react';
import { makeLink } from '../core/change';
import { type Link, type Reading, readLink, withDisplay, writeLink } from '../core/link';
import type { Page } from '../core/page';
import { policyOf } from '../core/policy';
import { puzzleOf } from '../core/routes';
import type { Host } from '../player/host';

/** Safari throws after 100 history calls in as little as 10 seconds, so stepping writes seldom. */
const WRITE_INTERVAL = 500;

export interface Router {
  subscribe: (listener: () => void) => () => void;
  current: () => Host;
  /** A page as it was last left, at the speed that is chosen now. */
  resume: (page: Page) => Link;
  dismissFaults: () => void;
}

/** Keeps the link in memory, where it is always current, and the browser's address in step with it. */
export function createRouter(signal?: AbortSignal): Router {
  const listeners = new Set<() => void>();
  const lastSeen = new Map<Page, Link>();
  let host: Host;
  let speed = 1;
  let unwritten = false;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function publish(reading: Reading): void {
    host = { ...reading, policy: policyOf(reading.link), update, open };
    if (puzzleOf(reading.link.page)) ({ speed } = reading.link.display);
    lastSeen.set(reading.link.page, reading.link);
    for (const listener of listeners) listener();
  }

  function write(): void {
    if (unwritten) history.replaceState(null, '', writeLink(host.link));
    unwritten = false;
  }

  function writeSoon(): void {
    if (pause !== undefined || !unwritten) return;
    write();
    pause = setTimeout(() => {
      pause = undefined;
      writeSoon();
    }, WRITE_INTERVAL);
  }

  function update(change: (link: Link) => Link): void {
    const link = change(host.link);
    // A bad link's message stays through stepping, until the set-up is mended.
    publish(link.setup === host.link.setup ? { ...host, link } : { link, faults: [], typed: {} });
    unwritten = true;
    writeSoon();
  }

  function open(link: Link): void {
    write();
    if (writeLink(link) !== location.hash) history.pushState(null, '', writeLink(link));
    publish({ link, faults: [], typed: {} });
  }

  function read(): void {
    unwritten = false;
    const { link, ...rest } = readLink(location.hash, (page) => lastSeen.get(page)?.setup);
    // A page with no transport holds the speed for the puzzles that it links to.
    publish({ ...rest, link: puzzleOf(link.page) ? link : withDisplay(link, { speed }) });
  }

  // popstate also fires for a pasted or clicked link, and sooner than hashchange: soon enough that
  // a waiting write cannot overwrite the new address.
  addEventListener('popstate', read, { signal });
  addEventListener('beforeunload', write, { signal });
  // The entry that a clicked link leaves behind must be up to date, for Back.
  addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('a') && write(),
    { signal },
  );
  signal?.addEventListener('abort', () => clearTimeout(pause));
  read();

  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    current: () => host,
    resume: (page) =>
      withDisplay(lastSeen.get(page) ?? makeLink(page), { mode: 'page', beside: 'none', speed }),
    dismissFaults: () => publish({ ...host, faults: [] }),
  };
}

export const useHost = (router: Router): Host =>
  useSyncExternalStore(router.subscribe, router.current);
