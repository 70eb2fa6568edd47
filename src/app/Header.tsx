import { GraduationCap, Lightbulb, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { linkOnward } from '../core/links/change';
import { type Link, withDisplay, writeLink } from '../core/links/link';
import type { Page } from '../core/setups/page';
import { lessonPage } from '../core/links/lessonPage';
import { pages, puzzleOf } from '../core/links/routes';
import type { Host } from '../player/host';
import { ShareButton } from '../screens/ShareButton';
import { Button } from '../ui/Button';
import styles from './Header.module.css';
import { Menu } from './Menu';

interface HeaderProps {
  host: Host;
  resume: (page: Page) => Link;
  onPresent: () => void;
}

export function Header({
  host: { link, open, policy },
  resume,
  onPresent,
}: HeaderProps): ReactNode {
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
        {!policy.drafting && (
          <Button icon={Presentation} onClick={onPresent}>
            Present
          </Button>
        )}
      </Menu>
      {!policy.drafting && <ShareButton link={link} />}
    </header>
  );
}
