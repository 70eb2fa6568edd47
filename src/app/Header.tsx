import { ChevronDown } from 'lucide-react';
import { type ReactNode, type Ref, useId } from 'react';
import { makeLink } from '../core/links/change';
import { lessonPage } from '../core/links/lessonPage';
import { type Link, writeLink } from '../core/links/link';
import {
  frontPage,
  guidePage,
  isPuzzleLink,
  proofPage,
  puzzles,
  searchPage,
} from '../core/links/routes';
import { t } from '../core/messages/t';
import type { Page } from '../core/setups/page';
import type { Host } from '../player/host';
import { Button } from '../ui/Button';
import styles from './Header.module.css';
import { LanguageMenu } from './LanguageMenu';

interface HeaderProps {
  host: Host;
  resume: (page: Page) => Link;
  onLanguage: (locale: string) => void;
  /** Gets the element in which a page draws its own tools. */
  slotRef: Ref<HTMLDivElement>;
}

export function Header({ host, resume, onLanguage, slotRef }: HeaderProps): ReactNode {
  const { link } = host;
  const onFront = link.page === frontPage;
  const id = useId();
  return (
    <header className={styles.header}>
      <a href={writeLink(resume(frontPage))} className={styles.name} translate="no">
        Deckstep
      </a>
      {/* A row of links in a wide header, and a menu under the page's title in a narrow one. */}
      <nav aria-label={t('Pages')}>
        <Button
          look="bare"
          icon={ChevronDown}
          className={styles.title}
          data-front={onFront}
          popoverTarget={id}
        >
          {onFront ? 'Deckstep' : link.page.title()}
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
              {page.title()}
            </a>
          ))}
        </div>
      </nav>
      <LanguageMenu onChoose={onLanguage} />
      {(onFront || link.page === guidePage || link.page === proofPage) && (
        <Button onClick={() => host.open(makeLink(lessonPage))}>{t('Lessons')}</Button>
      )}
      <div ref={slotRef} className="contents" />
    </header>
  );
}

/** The header of a pupils' link, which leads nowhere. A lesson shows its own title under it. */
export const PupilsHeader = ({
  host: { link },
  onLanguage,
}: Pick<HeaderProps, 'host' | 'onLanguage'>): ReactNode => (
  <header className={styles.pupils}>
    <strong>{isPuzzleLink(link) ? link.page.title() : 'Deckstep'}</strong>
    <LanguageMenu onChoose={onLanguage} named />
  </header>
);
