import { GraduationCap, Lightbulb, Link as LinkIcon, Presentation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { copyLink } from '../classroom/share/publicAddress';
import { linkOnward } from '../core/change';
import { type Link, withDisplay, writeLink } from '../core/link';
import type { Page } from '../core/page';
import { lessonPage, pages, puzzleOf } from '../core/routes';
import type { Host } from '../player/host';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { onDemand } from '../ui/Lazy';
import styles from './Header.module.css';
import { Menu } from './Menu';

const Share = onDemand(async () => (await import('../classroom/share/Share')).Share);

interface HeaderProps {
  host: Host;
  resume: (page: Page) => Link;
  onPresent: () => void;
}

export function Header({ host: { link, open }, resume, onPresent }: HeaderProps): ReactNode {
  // The link is held as it was at the click, so that playback cannot change a QR code in mid-scan.
  const [sharing, setSharing] = useState<{ link: Link; copied: boolean }>();
  const { predict } = link.display;

  return (
    <header className={styles.header}>
      <span className={styles.name}>Deckstep</span>
      <nav aria-label="Pages">
        <Menu title label={link.page.title}>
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
        </Menu>
      </nav>
      <Menu label="More">
        <Button icon={GraduationCap} onClick={() => open(linkOnward(link.display, lessonPage))}>
          Lessons
        </Button>
        {puzzleOf(link.page) && (
          <Button
            icon={Lightbulb}
            aria-pressed={predict}
            onClick={() => open(withDisplay(link, { predict: !predict }))}
          >
            Predict
          </Button>
        )}
        <Button icon={Presentation} onClick={onPresent}>
          Present
        </Button>
      </Menu>
      <Button
        look="solid"
        icon={LinkIcon}
        onClick={() => void copyLink(link).then((copied) => setSharing({ link, copied }))}
      >
        Share
      </Button>
      {sharing && (
        <Dialog title="Share" onClose={() => setSharing(undefined)}>
          <Share {...sharing} />
        </Dialog>
      )}
    </header>
  );
}
