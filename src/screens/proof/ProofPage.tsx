import { marked } from 'marked';
import type { ReactNode } from 'react';
import cycles from '../../../docs/cycles.md?raw';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import { readLink } from '../../core/links/readLink';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { Thumbnail } from '../lessons/Thumbnail';
import styles from './ProofPage.module.css';

/** The manual has the only copy of the proof, between two marks. */
const PROOF = marked.parse(cycles.split('<!-- proof -->')[1], { async: false });

const EXAMPLE = readLink('colors?deck=0120323&view=layers').link;

export const ProofPage = ({ host }: { host: Host }): ReactNode => (
  <article className={styles.proof}>
    <h1>Every cycle is a power of 2</h1>
    <Thumbnail link={EXAMPLE} />
    <nav aria-label="With cards">
      <HostLink open={host.open} to={EXAMPLE}>
        Play these layers
      </HostLink>
      <HostLink open={host.open} to={makeLink(lessonPage, { id: 'cycles' })}>
        Open the lesson
      </HostLink>
    </nav>
    <div dangerouslySetInnerHTML={{ __html: PROOF }} />
  </article>
);
