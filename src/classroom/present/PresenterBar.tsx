import { Maximize, X } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { Link } from '../../core/links/link.ts';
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

interface ExitsProps {
  host: Host;
  /** The link to share, where the screen shows more than the address holds. */
  link?: Link;
}

/** The buttons for the QR code, for full screen, and to stop presenting. */
export function PresenterExits({ host, link = host.link }: ExitsProps): ReactNode {
  const canGrow = useSyncExternalStore(
    subscribe,
    () => document.fullscreenEnabled && !document.fullscreenElement,
  );
  return (
    <>
      <ShareButton link={link} iconOnly />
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

interface PresenterBarProps extends ExitsProps {
  lead: ReactNode;
  children?: ReactNode;
}

export const PresenterBar = ({ lead, children, ...exits }: PresenterBarProps): ReactNode => (
  <div className={styles.bar}>
    <div className={styles.lead}>{lead}</div>
    <div className={styles.tools}>
      {children}
      <PresenterExits {...exits} />
    </div>
  </div>
);

/** The bar of a page that has no tools. */
export const TitleBar = ({ host }: { host: Host }): ReactNode => (
  <PresenterBar host={host} lead={<p>{host.link.page.title()}</p>} />
);
