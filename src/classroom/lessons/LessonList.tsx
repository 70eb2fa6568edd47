import type { ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import { plural } from '../../core/words';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { PageFrame } from '../../ui/PageFrame';
import { lessons } from './catalog';
import styles from './LessonList.module.css';

export const LessonList = ({ host }: { host: Host }): ReactNode => (
  <PageFrame
    title="Lessons"
    intro="Each leads from a question to an insight. Play a slide’s steps, then turn to the next. A clicker or the → key does both."
  >
    <ul className={styles.list}>
      {Object.entries(lessons).map(([id, { title, question, slides }]) => (
        <li key={id}>
          <HostLink open={host.open} to={host.onward(makeLink(lessonPage, { id }))}>
            <h2>{title}</h2>
            <p>{question}</p>
            <small>{plural(slides.length, 'slide')} →</small>
          </HostLink>
        </li>
      ))}
      {host.mode === 'page' && (
        <li>
          <HostLink open={host.open} to={makeLink(lessonPage, { edit: true })}>
            <h2>My lesson</h2>
            <p>Put your own set-ups and captions into one link.</p>
            <small>Open the editor →</small>
          </HostLink>
        </li>
      )}
    </ul>
  </PageFrame>
);
