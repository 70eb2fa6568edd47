import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { ShareButton } from '../classroom/share/ShareButton';
import { TeachMenu, type Tool } from '../classroom/teach/TeachMenu';
import { type Link, writeLink } from '../core/links/link';
import { isEditorLink, puzzles, searchPage } from '../core/links/routes';
import type { Page } from '../core/setups/page';
import type { Host } from '../player/host';
import { Button } from '../ui/Button';
import styles from './Header.module.css';

interface HeaderProps {
  host: Host;
  resume: (page: Page) => Link;
  onTool: (tool: Tool) => void;
}

export function Header({ host, resume, onTool }: HeaderProps): ReactNode {
  const { link } = host;
  const id = useId();
  return (
    <header className={styles.header}>
      <span className={styles.name}>Deckstep</span>
      {/* The pages stand in the header where there is room, and behind their title where not. */}
      <nav aria-label="Pages">
        <Button look="bare" icon={ChevronDown} className={styles.title} popoverTarget={id}>
          {link.page.title}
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
          {[...puzzles, searchPage].map((page) => (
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
      <TeachMenu host={host} onChoose={onTool} />
      {!isEditorLink(link) && <ShareButton link={link} />}
    </header>
  );
}
