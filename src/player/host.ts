import type { Link } from '../core/links/link';
import type { Policy } from '../core/links/policy';
import type { OpenedLink } from '../core/links/readLink';

/** What holds a link and can change it: the browser's address, or a lesson's slide. */
export interface Host extends OpenedLink {
  policy: Policy;
  /** Changes the link in place. It takes a function, so that no quick press works on a stale link. */
  update: (change: (link: Link) => Link) => void;
  /** Goes to a link in a way that Back can undo. */
  open: (link: Link) => void;
  /** Set for a slide, whose lesson gets the keys that would step outside it. */
  slide?: { firstStep: number };
}
