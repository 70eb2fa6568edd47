import { type ReactNode, useContext } from 'react';
import { HostContext, isForPupils } from './host';

/** Words in a sentence that link to another page, as in `#/proof`. For pupils they are plain text. */
export function PageLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  // A picture that is drawn for a file has no host.
  const host = useContext(HostContext);
  return host && isForPupils(host) ? children : <a href={href}>{children}</a>;
}
