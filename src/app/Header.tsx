import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { ShareButton } from '../classroom/share/ShareButton';
import { makeLink } from '../core/links/change';
import { lessonPage } from '../core/links/lessonPage';
import { type Link, writeLink } from '../core/links/link';
import {
  frontPage,
  guidePage,
  isEditorLink,
  proofPage,
  puzzles,
  searchPage,
} from '../core/links/routes';
import type { Page } from '../core/setups/page';
import type { Host } from '../player/host';
import { TeachMenu, type Tool } from '../screens/TeachMenu';
import { Button } from '../ui/Button';
import styles from './Header.module.css';

interface HeaderProps {
  host: Host;
  resume: (page: Page) => Link;
  onTool: (tool: Tool) => void;
}

export function Header({ host, resume, onTool }: HeaderProps): ReactNode {
  const { link } = host;
  const onFront = link.page === frontPage;
  const id = useId();
  return (
    <header className={styles.header}>
      <a href={writeLink(makeLink(frontPage))} className={styles.name}>
        Deckstep
      </a>
      {/* The pages stand in the header where there is room, and behind their title where not. */}
      <nav aria-label="Pages">
        <Button
          look="bare"
          icon={ChevronDown}
          className={styles.title}
          data-front={onFront}
          popoverTarget={id}
        >
          {onFront ? 'Deckstep' : link.page.title}
        </Button>
        <div
          id={id}
          popover="auto"
          role="presentation"
          className={styles.menu}
          onClick={({ currentTarget }) =>
            currentTarget.matches(':popover-open') && currentTarget.hidePopover()
          }
        >
          {[frontPage, ...puzzles, searchPage].map((page) => (
            <a
              key={page.id}
              href={writeLink(resume(page))}
              aria-current={page === link.page && 'page'}
            >
              {page.title}
            </a>
          ))}
        </div>
      </nav>
      {onFront || link.page === guidePage || link.page === proofPage ? (
        <Button onClick={() => host.open(makeLink(lessonPage))}>Lessons</Button>
      ) : (
        <>
          <TeachMenu host={host} onChoose={onTool} />
          {!isEditorLink(link) && <ShareButton link={link} />}
        </>
      )}
    </header>
  );
}
