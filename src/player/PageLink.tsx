import { type ReactNode, useContext } from 'react';
import { withDisplay, writeLink } from '../core/links/link';
import { readLink } from '../core/links/readLink';
import { HostContext, isForPupils } from './host';

/** Words in a sentence that link to another page, as in `#/proof`. For pupils they are plain text. */
export function PageLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  // A picture that is drawn for a file has no host.
  const host = useContext(HostContext);
  if (!host || isForPupils(host)) return children;
  // A language that the link has pinned stays.
  const { locale } = (host.slide?.lesson ?? host).link.display;
  return <a href={writeLink(withDisplay(readLink(href).link, { locale }))}>{children}</a>;
}
