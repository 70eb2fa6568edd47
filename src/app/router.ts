import { makeLink } from '../core/links/change';
import { type Link, withDisplay, writeLink } from '../core/links/link';
import type { Page } from '../core/setups/page';
import { policyOf } from '../core/links/policy';
import { type OpenedLink, readLink } from '../core/links/readLink';
import { puzzleOf } from '../core/links/routes';
import type { Host } from '../player/host';
import { createStore, type Store } from '../ui/store';
import { watchAddress } from './address';

export interface Router {
  host: Store<Host>;
  /** A page as it was last left, at the speed that is chosen now. */
  resume: (page: Page) => Link;
  dismissFaults: () => void;
}

const faultless = (link: Link): OpenedLink => ({ link, faults: [], typed: {} });

/** Keeps the link in memory, where it is always current, and the browser's address in step with it. */
export function createRouter(signal?: AbortSignal): Router {
  const lastSeen = new Map<Page, Link>();
  let speed = 1;
  const hostOf = (reading: OpenedLink): Host => ({
    ...reading,
    policy: policyOf(reading.link),
    update,
    open,
  });
  const host = createStore(hostOf(readLink('')));

  function publish(reading: OpenedLink): void {
    if (puzzleOf(reading.link.page)) ({ speed } = reading.link.display);
    lastSeen.set(reading.link.page, reading.link);
    host.set(hostOf(reading));
  }

  function update(change: (link: Link) => Link): void {
    const before = host.get();
    const link = change(before.link);
    // A bad link's message stays through stepping, until the set-up is mended.
    publish(link.setup === before.link.setup ? { ...before, link } : faultless(link));
    address.replace(() => writeLink(link));
  }

  function open(link: Link): void {
    address.push(writeLink(link));
    publish(faultless(link));
  }

  function onArrive(fragment: string): void {
    const { link, ...rest } = readLink(fragment, (page) => lastSeen.get(page)?.setup);
    // A page with no transport holds the speed for the puzzles that it links to.
    publish({ ...rest, link: puzzleOf(link.page) ? link : withDisplay(link, { speed }) });
  }

  const address = watchAddress({ onArrive, maySave: () => host.get().policy.saves, signal });

  return {
    host,
    resume: (page) =>
      withDisplay(lastSeen.get(page) ?? makeLink(page), { mode: 'page', beside: 'none', speed }),
    dismissFaults: () => publish({ ...host.get(), faults: [] }),
  };
}
