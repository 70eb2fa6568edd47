import type { Link, Reading } from '../core/link';

/** A part of the page that can stand beside the stage when the rest is put away. */
export type Beside = 'setup' | 'code' | 'picture';

/** A link and the means to change it. The browser's address is one, and a lesson's slide another. */
export interface Address extends Reading {
  /** Changes the link in place. It takes a function, so that no quick press works on a stale link. */
  update: (change: (link: Link) => Link) => void;
  /** Goes to a link in a way that Back can undo. */
  open: (link: Link) => void;
}
