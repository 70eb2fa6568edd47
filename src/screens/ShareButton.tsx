import { Link as LinkIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { copyLink } from '../classroom/share/publicAddress';
import type { Link } from '../core/links/link';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { onDemand } from '../ui/Lazy';

const ShareScreen = onDemand(async () => (await import('./ShareScreen')).ShareScreen);

/** Copies a link, and opens the dialog with its other forms. */
export function ShareButton({ link }: { link: Link }): ReactNode {
  // The link is held as it was at the click, so that playback cannot change a QR code in mid-scan.
  const [sharing, setSharing] = useState<{ link: Link; copied: boolean }>();
  return (
    <>
      <Button
        look="solid"
        icon={LinkIcon}
        onClick={() => void copyLink(link).then((copied) => setSharing({ link, copied }))}
      >
        Share
      </Button>
      {sharing && (
        <Dialog title="Share" onClose={() => setSharing(undefined)}>
          <ShareScreen {...sharing} />
        </Dialog>
      )}
    </>
  );
}
