import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { lessons } from '../../classroom/lessons/catalog';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { readLink } from '../../core/links/readLink';
import { t } from '../../core/messages/t';
import { useHost } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import styles from './Cards.module.css';
import { Thumbnail } from './Thumbnail';

interface CardProps {
  to: Link;
  /** What its picture shows. */
  cover?: Link;
  title: string;
  text: string;
  note?: string;
}

/** A link with a picture. */
export const Card = ({ to, cover, title, text, note }: CardProps): ReactNode => (
  <li>
    <HostLink to={to}>
      <div aria-hidden className={styles.cover}>
        {cover ? <Thumbnail link={cover} bare /> : <Pencil />}
      </div>
      <div className={styles.words}>
        <strong>{title}</strong>
        <span>{text}</span>
        {note && <small>{note}</small>}
      </div>
    </HostLink>
  </li>
);

function LessonCard({ id }: { id: string }): ReactNode {
  const { onward } = useHost();
  const { title, question, cover, audience, minutes } = lessons[id]('python');
  const [pictured] = useState(() => readLink(cover).link);
  const time = t('about {minutes, plural, one {# minute} other {# minutes}}', { minutes });
  return (
    <Card
      to={onward(makeLink(lessonPage, { id }))}
      cover={pictured}
      title={title}
      text={question}
      note={`${audience} · ${time}`}
    />
  );
}

/** The ready lessons, the way to the teacher's own, and any more cards. */
export function LessonCards({ children }: { children?: ReactNode }): ReactNode {
  const { mode } = useHost();
  return (
    <ul className={styles.cards}>
      {Object.keys(lessons).map((id) => (
        <LessonCard key={id} id={id} />
      ))}
      {mode === 'page' && (
        <Card
          to={makeLink(lessonPage, { edit: true })}
          title={t('My lesson')}
          text={t('Put your own set-ups and captions into one link.')}
        />
      )}
      {children}
    </ul>
  );
}
