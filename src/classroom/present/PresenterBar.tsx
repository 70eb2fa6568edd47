import { Maximize, X } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { t } from '../../core/messages/t';
import type { Host } from '../../player/host';
import { Button } from '../../ui/Button';
import { ShareButton } from '../share/ShareButton';
import styles from './PresenterBar.module.css';
import { enterFullScreen, stopPresenting } from './usePresenting';

function subscribe(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

/** The QR code, full screen for a link that could not ask for it, and the way out. */
export function PresenterExits({ host }: { host: Host }): ReactNode {
  const canGrow = useSyncExternalStore(
    subscribe,
    () => document.fullscreenEnabled && !document.fullscreenElement,
  );
  return (
    <>
      <ShareButton link={host.link} iconOnly />
      {canGrow && (
        <Button look="bare" icon={Maximize} iconOnly onClick={enterFullScreen}>
          {t('Full screen')}
        </Button>
      )}
      <Button look="bare" icon={X} iconOnly onClick={() => stopPresenting(host)}>
        {t('Stop presenting')}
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

/** The bar of a page that has no tools. */
export const TitleBar = ({ host }: { host: Host }): ReactNode => (
  <PresenterBar host={host} lead={<p>{host.link.page.title()}</p>} />
);
