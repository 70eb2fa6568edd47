import { marked } from 'marked';
import type { ReactNode } from 'react';
import proof from 'virtual:proof';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import { readLink } from '../../core/links/readLink';
import { t } from '../../core/messages/t';
import { HostLink } from '../../player/HostLink';
import { Thumbnail } from '../lessons/Thumbnail';
import styles from './ProofPage.module.css';

const EXAMPLE = readLink('colors?deck=0120323&view=layers').link;

export const ProofPage = (): ReactNode => (
  <article className={styles.proof}>
    <h1>{t('Every cycle is a power of 2')}</h1>
    <Thumbnail link={EXAMPLE} />
    <nav aria-label={t('With cards')}>
      <HostLink to={EXAMPLE}>{t('Play these layers')}</HostLink>
      <HostLink to={makeLink(lessonPage, { id: 'cycles' })}>{t('Open the lesson')}</HostLink>
    </nav>
    <div data-prose dangerouslySetInnerHTML={{ __html: marked.parse(proof(), { async: false }) }} />
  </article>
);
