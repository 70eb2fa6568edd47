import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { lessons } from '../../classroom/lessons/catalog';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { readLink } from '../../core/links/readLink';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import styles from './Cards.module.css';
import { Thumbnail } from './Thumbnail';

export const Cards = ({ children }: { children: ReactNode }): ReactNode => (
  <ul className={styles.cards}>{children}</ul>
);

interface CardProps {
  open: Host['open'];
  to: Link;
  /** What its picture shows. */
  cover?: Link;
  title: string;
  text: string;
  note?: string;
}

/** A link with a picture. */
export const Card = ({ open, to, cover, title, text, note }: CardProps): ReactNode => (
  <li>
    <HostLink open={open} to={to}>
      <div aria-hidden className={styles.cover}>
        {cover ? <Thumbnail link={cover} /> : <Pencil />}
      </div>
      <div className={styles.words}>
        <strong>{title}</strong> <span>{text}</span> {note && <small>{note}</small>}
      </div>
    </HostLink>
  </li>
);

const LISTED = Object.entries(lessons).map(([id, lesson]) => ({
  ...lesson,
  id,
  cover: readLink(lesson.cover).link,
}));

/** The ready lessons, and the way to the teacher's own. */
export const LessonCards = ({ host }: { host: Host }): ReactNode => (
  <Cards>
    {LISTED.map(({ id, title, question, cover, suits, minutes }) => (
      <Card
        key={id}
        open={host.open}
        to={host.onward(makeLink(lessonPage, { id }))}
        {...{ cover, title }}
        text={question}
        note={`${suits} · about ${minutes} minutes`}
      />
    ))}
    {host.mode === 'page' && (
      <Card
        open={host.open}
        to={makeLink(lessonPage, { edit: true })}
        title="My lesson"
        text="Put your own set-ups and captions into one link."
      />
    )}
  </Cards>
);
