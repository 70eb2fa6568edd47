import { outgoingFromStart } from '../classroom/outgoing';
import { mainActivity, openActivity } from '../core/links/activity';
import { makeLink } from '../core/links/change';
import { mayBePacked } from '../core/links/fragment';
import { type Link, withDisplay, writeLink } from '../core/links/link';
import { readPackedLink } from '../core/links/packed';
import { type LastGood, type OpenedLink, readLink } from '../core/links/readLink';
import { isPuzzleLink } from '../core/links/routes';
import type { Page } from '../core/setups/page';
import { type Host, usesStorage } from '../player/host';
import { createMemory, type Memory } from '../ui/memory';
import { createStore, type Store } from '../ui/store';
import { watchAddress } from './address';
import { createLanguage, type PageLanguage } from './language';

export interface Router {
  host: Store<Host>;
  /** The stores for state that is not in the link. */
  memory: Memory;
  /** A page as it was last left, in the activity and at the speed that are chosen now. */
  resume: (page: Page) => Link;
  language: PageLanguage['state'];
  chooseLanguage: (locale: string) => Promise<void>;
  /** Settles once the first link is read, and its language is here. */
  ready: Promise<void>;
}

const faultless = (link: Link): OpenedLink => ({ link, faults: [], typed: {} });

/** Where Back leads during Present. It stays in Present, since the page would show the answer. */
function stillPresenting(earlier: Link, current: Link): Link {
  // All slides of a lesson count as one run.
  const runOf = (link: Link): string =>
    writeLink(makeLink(link.page, outgoingFromStart(link).setup));
  if (runOf(earlier) === runOf(current)) return current;
  return withDisplay(outgoingFromStart(earlier), { mode: 'present' });
}

/** Keeps the link in memory, where it is always current, and the browser's address in step with it. */
export function createRouter(signal?: AbortSignal): Router {
  const lastSeen = new Map<Page, Link>();
  const language = createLanguage();
  let speed = 1;
  let ready = Promise.resolve();
  /** The fragment that was last arrived at, unless the viewer has gone elsewhere since. */
  let arrived: string | undefined;

  function hostOf(opened: OpenedLink): Host {
    const { mode, locale } = opened.link.display;
    const saves = usesStorage(opened.link);
    const onward = (link: Link): Link => withDisplay(atSpeed(link), { mode, locale });
    return { ...opened, mode, saves, update, open, onward };
  }
  const atSpeed = (link: Link): Link => (isPuzzleLink(link) ? withDisplay(link, { speed }) : link);
  const host = createStore(hostOf(readLink('')));

  function publish(opened: OpenedLink & Pick<Host, 'returned'>): void {
    if (isPuzzleLink(opened.link)) ({ speed } = opened.link.display);
    lastSeen.set(opened.link.page, opened.link);
    host.set(hostOf(opened));
  }

  function update(change: (link: Link) => Link): void {
    const before = host.get();
    const link = change(before.link);
    // A bad link's message stays through stepping, until the set-up is mended.
    publish(link.setup === before.link.setup ? { ...before, link } : faultless(link));
    address.replace(() => writeLink(link));
  }

  /** A language that a link has pinned stays from page to page, and so does the pupils' mode. */
  function open(next: Link): void {
    const { locale, mode } = host.get().link.display;
    const link = withDisplay(next, { locale, ...(mode === 'pupil' && { mode }) });
    arrived = undefined;
    address.push(writeLink(link));
    publish(faultless(link));
  }

  const lastGood: LastGood = (page) => lastSeen.get(page)?.setup;

  function onArrive(fragment: string, returned: boolean): void {
    arrived = fragment;
    const opened = readLink(fragment, lastGood);
    if (mayBePacked(fragment) || !language.isIn(language.wantedFor(opened.link)))
      ready = showOnceLoaded(fragment, returned);
    else show(opened, returned);
  }

  async function showOnceLoaded(fragment: string, returned: boolean): Promise<void> {
    await language.load(language.wantedFor((await readPackedLink(fragment, lastGood)).link));
    // Read again, for its faults in that language.
    const opened = await readPackedLink(fragment, lastGood);
    if (arrived !== fragment) return;
    // The page before may have played on meanwhile, and written its own link.
    address.replace(() => fragment);
    show(opened, returned);
  }

  function show(opened: OpenedLink, returned: boolean): void {
    const { link, mode } = host.get();
    const wouldLeaveMode = returned && opened.link.display.mode !== mode;
    if (wouldLeaveMode && mode === 'present') update(() => stillPresenting(opened.link, link));
    // Back must not take a pupil to the whole page that was open in this tab before.
    else if (wouldLeaveMode && mode === 'pupil') update(() => link);
    else publish({ ...opened, returned });
  }

  async function chooseLanguage(locale: string): Promise<void> {
    language.remember(locale);
    await language.load(locale);
    if (host.get().link.display.locale !== 'auto')
      update((link) => withDisplay(link, { locale: 'auto' }));
    if (arrived === undefined || host.get().faults.length === 0) return;
    const { faults } = await readPackedLink(arrived, lastGood);
    publish({ ...host.get(), faults });
  }

  function resume(page: Page): Link {
    const { link: current } = host.get();
    const link = atSpeed(
      withDisplay(lastSeen.get(page) ?? makeLink(page), {
        mode: 'page',
        beside: 'none',
        locale: current.display.locale,
      }),
    );
    return isPuzzleLink(link) && isPuzzleLink(current)
      ? openActivity(link, mainActivity(current.display))
      : link;
  }

  const maySave = (): boolean => host.get().saves;
  const address = watchAddress({ onArrive, maySave, signal });
  return {
    host,
    memory: createMemory(maySave),
    resume,
    ready,
    language: language.state,
    chooseLanguage,
  };
}
