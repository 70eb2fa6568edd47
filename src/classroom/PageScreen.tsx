import type { ReactNode } from 'react';
import type { Address } from '../player/address';
import { PresenterBar } from './present/PresenterBar';

/** A page that is no puzzle. While it is presented, it gets a way out. */
export const PageScreen = ({
  address,
  children,
}: {
  address: Address;
  children: ReactNode;
}): ReactNode => (
  <>
    {address.link.display.mode === 'present' && (
      <PresenterBar address={address} lead={<p>{address.link.page.title}</p>} />
    )}
    {children}
  </>
);
