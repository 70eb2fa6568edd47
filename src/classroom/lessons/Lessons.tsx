import type { ReactNode } from 'react';
import { makeLink, writeLink } from '../../core/link';
import { lessonPage } from '../../core/routes';
import { plural } from '../../core/words';
import type { Address } from '../../player/address';
import { PageFrame } from '../../player/PageFrame';
import { PageScreen } from '../PageScreen';
import { lessons } from './catalog';
import styles from './Lessons.module.css';
import { type SlideScreen, Slideshow } from './Slideshow';

/** The list of lessons, or one of them. It is handed the component that can show any link. */
export function Lessons({ address, Screen }: { address: Address; Screen: SlideScreen }): ReactNode {
  const { setup, display } = address.link;
  const chosen = String(setup.id);
  if (chosen in lessons)
    return <Slideshow key={chosen} lesson={lessons[chosen]} address={address} Screen={Screen} />;

  return (
    <PageScreen address={address}>
      <PageFrame
        title="Lessons"
        intro="Each leads from a question to an insight. A clicker, or the → key, plays a slide’s steps and then turns to the next slide."
      >
        <ul className={styles.list}>
          {Object.entries(lessons).map(([id, { title, question, slides }]) => (
            <li key={id}>
              <a href={writeLink(makeLink(lessonPage, { id }, { mode: display.mode }))}>
                <h2>{title}</h2>
                <p>{question}</p>
                <small>{plural(slides.length, 'slide')} →</small>
              </a>
            </li>
          ))}
        </ul>
      </PageFrame>
    </PageScreen>
  );
}
