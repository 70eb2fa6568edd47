import { QrCode, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Link } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { lazyComponent } from '../../ui/Lazy';

const Share = lazyComponent(async () => (await import('./Share')).Share);

export function ShareButton({ link, iconOnly }: { link: Link; iconOnly?: boolean }): ReactNode {
  // The link is held as it was at the click, so that playback cannot change a QR code in mid-scan.
  const [shared, setShared] = useState<Link>();
  return (
    <>
      <Button
        look={iconOnly ? 'bare' : 'solid'}
        icon={iconOnly ? QrCode : undefined}
        iconOnly={iconOnly}
        phoneIcon={iconOnly ? undefined : Share2}
        onClick={() => setShared(link)}
      >
        {t('Share')}
      </Button>
      {shared && (
        <Dialog title={t('Share')} opaque onClose={() => setShared(undefined)}>
          <Share link={shared} />
        </Dialog>
      )}
    </>
  );
}
