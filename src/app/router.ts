import { useSyncExternalStore } from 'react';
import { type Link, makeLink, type Reading, readLink, withDisplay, writeLink } from '../core/link';
import type { Page } from '../core/page';
import type { Address } from '../player/address';

/** Safari throws after 100 history calls in as little as 10 seconds, so stepping writes seldom. */
const WRITE_INTERVAL = 500;

export interface Router {
  subscribe: (listener: () => void) => () => void;
  current: () => Address;
  /** A page as it was last left. */
  resume: (page: Page) => Link;
  dismissFaults: () => void;
}

/** Keeps the link in memory, where it is always current, and the browser's address in step with it. */
export function createRouter(signal?: AbortSignal): Router {
  const listeners = new Set<() => void>();
  const lastSeen = new Map<Page, Link>();
  let address: Address;
  let unwritten = false;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function publish(reading: Reading): void {
    address = { ...reading, update, open };
    lastSeen.set(reading.link.page, reading.link);
    for (const listener of listeners) listener();
  }

  function write(): void {
    if (unwritten) history.replaceState(null, '', writeLink(address.link));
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
    const link = change(address.link);
    // A bad link's message stays through stepping, until the set-up is mended.
    publish(
      link.setup === address.link.setup ? { ...address, link } : { link, faults: [], typed: {} },
    );
    unwritten = true;
    writeSoon();
  }

  function open(link: Link): void {
    write();
    if (writeLink(link) !== writeLink(address.link)) history.pushState(null, '', writeLink(link));
    publish({ link, faults: [], typed: {} });
  }

  function read(): void {
    unwritten = false;
    publish(readLink(location.hash, (page) => lastSeen.get(page)?.setup));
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
    current: () => address,
    resume: (page) => withDisplay(lastSeen.get(page) ?? makeLink(page), { mode: 'none' }),
    dismissFaults: () => publish({ ...address, faults: [] }),
  };
}

export const useAddress = (router: Router): Address =>
  useSyncExternalStore(router.subscribe, router.current);
