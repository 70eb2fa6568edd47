import type { ReactNode } from 'react';
import { lessons } from '../../classroom/lessons/catalog';
import { type Lesson, readSlide } from '../../classroom/lessons/lesson';
import { outgoingFromStart } from '../../classroom/outgoing';
import { makeLink } from '../../core/links/change';
import { type LessonLink, lessonPage } from '../../core/links/lessonPage';
import { isPuzzleLink } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import type { Host } from '../../player/host';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';

/** Where to go from a lesson's last slide. */
export function WhatNext({ lesson, host }: { lesson: Lesson; host: Host<LessonLink> }): ReactNode {
  const { link, open, onward } = host;
  const startAgain = (
    <Button onClick={() => open(outgoingFromStart(link))}>{t('Start again')}</Button>
  );
  if (host.mode === 'pupil') return startAgain;

  const { id, lang } = link.setup;
  const ids = Object.keys(lessons);
  const nextId = ids.includes(id) ? ids.at(ids.indexOf(id) + 1) : undefined;
  const puzzle = lesson.slides
    .flatMap((slide) => {
      const read = readSlide(slide);
      return read.ok && isPuzzleLink(read.value) ? [read.value] : [];
    })
    .at(0);

  return (
    <Menu label={t('What next')} look="solid">
      {puzzle && (
        <Button
          onClick={() => open(onward(makeLink(puzzle.page, puzzle.setup, { activity: 'guess' })))}
        >
          {t('Play it yourself')}
        </Button>
      )}
      {nextId && (
        <Button onClick={() => open(onward(makeLink(lessonPage, { id: nextId, lang })))}>
          {t('Next lesson: {title}', { title: lessons[nextId](lang).title })}
        </Button>
      )}
      {startAgain}
      <Button onClick={() => open(onward(makeLink(lessonPage)))}>{t('All lessons')}</Button>
    </Menu>
  );
}
