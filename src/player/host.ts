import { createContext, useContext, useEffectEvent, useLayoutEffect } from 'react';
import type { Mode, PageDisplay } from '../core/links/display';
import type { Link, PuzzleLink } from '../core/links/link';
import type { OpenedLink } from '../core/links/readLink';
import { isLinkTo, isPuzzleLink } from '../core/links/routes';
import type { Page } from '../core/setups/page';
import type { Values } from '../core/setups/param';

/** What holds a link and can change it: the browser's address, or a lesson's slide. */
export interface Host<L extends Link = Link> extends OpenedLink {
  link: L;
  /** The mode to render in. It is `embed` for a slide, whatever the slide's link says. */
  mode: Mode;
  /** Whether anything may be saved. An embed's frame stores nothing, and blocks downloads. */
  saves: boolean;
  /** Whether the viewer came here by Back or Forward. */
  returned?: boolean;
  /** Changes the link in place. It takes a function, so that no quick press works on a stale link. */
  update(this: void, change: (link: L) => L): void;
  /** Goes to a link in a way that Back can undo. */
  open: (link: Link) => void;
  /** Gives a link to another page the viewer's current mode, language and speed. */
  onward: (link: Link) => Link;
  /** Set for a slide. A key that would step past either end of the slide goes to `lesson`. */
  slide?: { lesson: Host; firstStep: number; onReady: (setup: Values) => void };
}

export type PuzzleHost = Host<PuzzleLink>;

/** The nearest host: the address, or inside a slide, that slide. */
export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error('There is no HostContext above this component.');
  return host;
}

export const usesStorage = ({ display }: Link): boolean =>
  display.mode !== 'embed' || window.parent === window;

/** Whether the viewer came by a pupils' link, to this page or to the lesson around this slide. */
export const isForPupils = (host: Host): boolean => (host.slide?.lesson ?? host).mode === 'pupil';

export const isPuzzleHost = (host: Host): host is PuzzleHost => isPuzzleLink(host.link);

export const isHostOf = <Setup extends Values, Display extends PageDisplay>(
  host: Host,
  page: Page<Setup, Display>,
): host is Host<Link<Setup, Display>> => isLinkTo(host.link, page);

/** Tells the lesson that its slide has loaded, and now handles the arrow keys itself. */
export function useSlideReady({ slide }: Host, setup?: Values): void {
  const report = useEffectEvent((shown: Values) => slide?.onReady(shown));
  // Before the paint, so that a slide that shows never counts as loading.
  useLayoutEffect(() => setup && report(setup), [setup]);
}
