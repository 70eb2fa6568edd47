import type { ComponentProps, ReactNode } from 'react';
import { type Link, writeLink } from '../core/links/link';
import type { Host } from './host';

/** A link that opens in its host, which on a slide is not the browser's address. */
export const HostLink = ({
  open,
  to,
  children,
  ...rest
}: ComponentProps<'a'> & { open: Host['open']; to: Link }): ReactNode => (
  <a
    {...rest}
    href={writeLink(to)}
    onClick={(event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // A new tab or window.
      event.preventDefault();
      open(to);
    }}
  >
    {children}
  </a>
);
