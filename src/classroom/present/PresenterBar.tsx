import { Maximize, X } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { Address } from '../../player/address';
import { Button } from '../../ui/Button';
import styles from './PresenterBar.module.css';
import { enterFullScreen, stopPresenting } from './usePresenting';

function subscribe(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

/** The way out of presenting and, for a link that could not ask for it, the way into full screen. */
export function PresenterExits({ address }: { address: Address }): ReactNode {
  const canGrow = useSyncExternalStore(
    subscribe,
    () => document.fullscreenEnabled && !document.fullscreenElement,
  );
  return (
    <>
      {canGrow && (
        <Button look="bare" icon={Maximize} iconOnly="always" onClick={enterFullScreen}>
          Full screen
        </Button>
      )}
      <Button look="bare" icon={X} iconOnly="always" onClick={() => stopPresenting(address)}>
        Stop presenting
      </Button>
    </>
  );
}

interface PresenterBarProps {
  address: Address;
  lead: ReactNode;
  children?: ReactNode;
}

export const PresenterBar = ({ address, lead, children }: PresenterBarProps): ReactNode => (
  <div className={styles.bar}>
    <div className={styles.lead}>{lead}</div>
    <div className={styles.tools}>
      {children}
      <PresenterExits address={address} />
    </div>
  </div>
);
