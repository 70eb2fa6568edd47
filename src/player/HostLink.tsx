import type { ComponentProps, ReactNode } from 'react';
import { type Link, writeLink } from '../core/links/link';
import { useHost } from './host';

/** A link that opens in its host, which on a slide is not the browser's address. */
export function HostLink({ to, children, ...rest }: ComponentProps<'a'> & { to: Link }): ReactNode {
  const { open } = useHost();
  return (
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
}
