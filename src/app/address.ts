import { array, number, string, tuple } from 'valibot';
import { misplacedLink } from '../core/links/readLink';
import { storageRecord } from '../ui/storage';

/** Safari throws after 100 history calls in as little as 10 seconds, so stepping writes seldom. */
const WRITE_INTERVAL = 500;

/**
 * Writes are throttled, so a reload or Back can leave a history entry out of date. The unwritten
 * fragment is saved here under the entry's id, and restored when the browser returns to it.
 */
const lateWrites = storageRecord(
  'deckstep.late',
  1,
  array(tuple([number(), string()])),
  'sessionStorage',
);
const MOST_KEPT = 10;

/** The browser's address, as a place to keep a link's fragment. */
export interface Address {
  /** Changes the current entry, soon. The fragment is made only when it is needed. */
  replace: (fragment: () => string) => void;
  push: (fragment: string) => void;
}

interface AddressOptions {
  /** Called at once, and whenever the browser goes to another fragment: a new one, or by Back. */
  onArrive: (fragment: string, returned: boolean) => void;
  maySave: () => boolean;
  signal?: AbortSignal;
}

export function watchAddress({ onArrive, maySave, signal }: AddressOptions): Address {
  let unwritten: (() => string) | undefined;
  let entryId = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    if (unwritten) history.replaceState((entryId = Math.random()), '', unwritten());
    unwritten = undefined;
  }

  function writeSoon(): void {
    if (pause !== undefined || !unwritten) return;
    write();
    pause = setTimeout(() => {
      pause = undefined;
      writeSoon();
    }, WRITE_INTERVAL);
  }

  /** The next change is then written at once. */
  function startEntry(): void {
    clearTimeout(pause);
    pause = unwritten = undefined;
  }

  function keepUnwritten(): void {
    if (unwritten && maySave())
      lateWrites.write([...(lateWrites.read() ?? []).slice(1 - MOST_KEPT), [entryId, unwritten()]]);
  }

  function arrive(): void {
    keepUnwritten();
    startEntry();
    const returned = history.state !== null;
    const late = returned && maySave() && new Map(lateWrites.read()).get(history.state);
    history.replaceState((entryId = Math.random()), '', late || undefined);
    onArrive(location.hash, returned);
  }

  const misplaced = misplacedLink(location.href);
  if (misplaced) history.replaceState(null, '', location.pathname + misplaced);
  // popstate also fires for a pasted or clicked link, and sooner than hashchange: soon enough that
  // a waiting write cannot overwrite the new address.
  addEventListener('popstate', arrive, { signal });
  addEventListener('pagehide', keepUnwritten, { signal });
  signal?.addEventListener('abort', startEntry);
  arrive();

  return {
    replace(fragment) {
      unwritten = fragment;
      writeSoon();
    },
    push(fragment) {
      write();
      startEntry();
      if (fragment !== location.hash) history.pushState((entryId = Math.random()), '', fragment);
    },
  };
}
