import { QrCode, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Link } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { onScreen } from '../../player/snapshot';
import { useLinkAsShown } from '../../player/trace/onScreen';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { lazyComponent } from '../../ui/Lazy';
import { useMemory } from '../../ui/memory';

const Share = lazyComponent(async () => (await import('./Share')).Share);

export function ShareButton({ link, iconOnly }: { link: Link; iconOnly?: boolean }): ReactNode {
  const screen = useMemory(onScreen);
  // The link is held as it was at the click, so that playback cannot change a QR code in mid-scan.
  const [shared, setShared] = useState<{ link: Link; lastStep?: number }>();
  const asShown = useLinkAsShown();

  function share(): void {
    const shown = screen.get();
    const lastStep = shown?.waitsForRun ? undefined : shown?.run.lastStep;
    setShared({ link: asShown(link), lastStep });
  }

  return (
    <>
      <Button
        look={iconOnly ? 'bare' : 'solid'}
        icon={iconOnly ? QrCode : undefined}
        iconOnly={iconOnly}
        phoneIcon={iconOnly ? undefined : Share2}
        onClick={share}
      >
        {t('Share')}
      </Button>
      {shared && (
        <Dialog title={t('Share')} opaque onClose={() => setShared(undefined)}>
          <Share {...shared} />
        </Dialog>
      )}
    </>
  );
}
