import { Maximize, X } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { Host } from '../../player/host';
import { Button } from '../../ui/Button';
import styles from './PresenterBar.module.css';
import { enterFullScreen, stopPresenting } from './usePresenting';

function subscribe(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

/** The way out of presenting and, for a link that could not ask for it, the way into full screen. */
export function PresenterExits({ host }: { host: Host }): ReactNode {
  const canGrow = useSyncExternalStore(
    subscribe,
    () => document.fullscreenEnabled && !document.fullscreenElement,
  );
  return (
    <>
      {canGrow && (
        <Button look="bare" icon={Maximize} iconOnly onClick={enterFullScreen}>
          Full screen
        </Button>
      )}
      <Button look="bare" icon={X} iconOnly onClick={() => stopPresenting(host)}>
        Stop presenting
      </Button>
    </>
  );
}

interface PresenterBarProps {
  host: Host;
  lead: ReactNode;
  children?: ReactNode;
}

export const PresenterBar = ({ host, lead, children }: PresenterBarProps): ReactNode => (
  <div className={styles.bar}>
    <div className={styles.lead}>{lead}</div>
    <div className={styles.tools}>
      {children}
      <PresenterExits host={host} />
    </div>
  </div>
);
