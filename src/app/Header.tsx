import { GraduationCap, Lightbulb, Link as LinkIcon, Presentation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { copyLink } from '../classroom/share/publicAddress';
import { type Link, makeLink, withDisplay, writeLink } from '../core/link';
import type { Page } from '../core/page';
import { lessonPage, pages, puzzleOf } from '../core/routes';
import type { Address } from '../player/address';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Lazy, part } from '../ui/Lazy';
import styles from './Header.module.css';

const share = part(() => import('../classroom/share/Share'));

interface HeaderProps {
  address: Address;
  resume: (page: Page) => Link;
  onPresent: () => void;
}

export function Header({ address: { link, open }, resume, onPresent }: HeaderProps): ReactNode {
  // The link is held as it was at the click, so that playback cannot change a QR code in mid-scan.
  const [sharing, setSharing] = useState<{ link: Link; copied: boolean }>();
  const { predict } = link.display;

  return (
    <header className={styles.header}>
      <span className={styles.name}>Deckstep</span>
      <nav aria-label="Pages">
        {pages.map(
          (page) =>
            page !== lessonPage && (
              <a
                key={page.id}
                href={writeLink(resume(page))}
                aria-current={page === link.page && 'page'}
              >
                <span className={styles.long}>{page.title}</span>
                <span className={styles.short}>{page.shortTitle}</span>
              </a>
            ),
        )}
      </nav>
      <div className={styles.actions}>
        <Button icon={GraduationCap} iconOnly="narrow" onClick={() => open(makeLink(lessonPage))}>
          Lessons
        </Button>
        {puzzleOf(link.page) && (
          <Button
            icon={Lightbulb}
            iconOnly="narrow"
            aria-pressed={predict}
            onClick={() => open(withDisplay(link, { predict: !predict }))}
          >
            Predict
          </Button>
        )}
        <Button icon={Presentation} iconOnly="narrow" onClick={onPresent}>
          Present
        </Button>
        <Button
          look="solid"
          icon={LinkIcon}
          iconOnly="narrow"
          onClick={() => void copyLink(link).then((copied) => setSharing({ link, copied }))}
        >
          Share
        </Button>
      </div>
      {sharing && (
        <Dialog title="Share" onClose={() => setSharing(undefined)}>
          <Lazy part={share}>{({ Share }) => <Share {...sharing} />}</Lazy>
        </Dialog>
      )}
    </header>
  );
}
