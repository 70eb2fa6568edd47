import { ArrowLeft, ArrowRight, Pencil } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { reopened } from '../../classroom/editor/reopened';
import { lessonOf, lessons } from '../../classroom/lessons/catalog';
import type { Lesson } from '../../classroom/lessons/lesson';
import { useSlides } from '../../classroom/lessons/useSlides';
import { PresenterExits, TitleBar } from '../../classroom/present/PresenterBar';
import { makeLink, trySetup } from '../../core/links/change';
import type { LessonLink } from '../../core/links/lessonPage';
import { isEditorLink } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { HostContext } from '../../player/host';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { Button } from '../../ui/Button';
import { Alert } from '../../ui/layout';
import { lazyComponent } from '../../ui/Lazy';
import { useMemory } from '../../ui/memory';
import { PageFrame } from '../../ui/PageFrame';
import { Screen } from '../Screen';
import { TeacherTools } from '../tools/TeacherTools';
import { LessonCards } from './Cards';
import styles from './LessonScreen.module.css';
import { Thumbnail } from './Thumbnail';
import { useLanguagesAhead } from './useLanguagesAhead';
import { WhatNext } from './WhatNext';

const LessonEditor = lazyComponent(
  async () => (await import('../../classroom/editor/LessonEditor')).LessonEditor,
);

function Slideshow({ lesson, host }: { lesson: Lesson; host: Host<LessonLink> }): ReactNode {
  const { title, slides, more } = lesson;
  const { number, host: slide, turn } = useSlides(slides, host);
  const { id, slide: asked } = host.link.setup;
  useLanguagesAhead(slides);
  const count = slides.length;
  // A teacher's own words may be in any language.
  const written = id in lessons ? {} : ({ dir: 'auto', translate: 'no' } as const);
  // Translators: the number of a slide, as in “2 of 8”.
  const place = t('{number} of {count}', { number, count });

  const edit = (): void => host.open(trySetup(host.link, { edit: true, slide: 1 }));

  return (
    <div className={styles.slideshow}>
      <div className={styles.top}>
        <small>
          {title && <span {...written}>{title}</span>}
          <span className={styles.place}>{place}</span>
          {more && host.mode !== 'pupil' && (
            <HostLink to={makeLink(more.page)}>{more.label}</HostLink>
          )}
        </small>
        <output aria-label={t('Caption')} {...written}>
          {slides[number - 1].caption}
        </output>
        <nav aria-label={t('Slides')}>
          {host.mode === 'page' && (
            <Button look="bare" icon={Pencil} iconOnly onClick={edit}>
              {t('Copy to my lesson')}
            </Button>
          )}
          <Button
            icon={ArrowLeft}
            className="mirrored"
            iconOnly
            aria-disabled={number === 1}
            onClick={() => turn(-1)}
          >
            {t('Previous slide')}
          </Button>
          {number < count ? (
            <Button
              look="solid"
              icon={ArrowRight}
              className="mirrored"
              iconOnly
              onClick={() => turn(1)}
            >
              {t('Next slide')}
            </Button>
          ) : (
            <WhatNext {...{ lesson, host }} />
          )}
          {host.mode === 'present' && <PresenterExits host={host} />}
        </nav>
        {asked > number && (
          <Alert>
            {t(
              '{parameter}: This lesson has no slide {asked}, so its last one shows. Use 1 to {count}.',
              { parameter: 'slide', asked, count },
            )}
          </Alert>
        )}
      </div>
      <div className={styles.screen}>
        {slide.ok ? (
          <HostContext value={slide.value}>
            <Screen host={slide.value} />
          </HostContext>
        ) : (
          <div className={styles.bad}>
            <TeacherTools host={host} />
            <h1 className="unseen">{title || host.link.page.title()}</h1>
            <Alert>{sentences(t('This slide cannot be shown.'), slide.error)}</Alert>
          </div>
        )}
      </div>
    </div>
  );
}

/** The list of lessons, one of them, or the editor. */
export function LessonScreen({ host }: { host: Host<LessonLink> }): ReactNode {
  const { setup } = host.link;
  const lesson = lessonOf(setup);
  const editing = isEditorLink(host.link);

  // Coming back to the lessons ends the editing of a slide that was reopened on its own page.
  const reopenedSlide = useMemory(reopened);
  useEffect(() => reopenedSlide.set(null), [reopenedSlide]);

  if (lesson && !editing) return <Slideshow lesson={lesson} host={host} />;
  return (
    <>
      {host.mode === 'present' && <TitleBar host={host} />}
      <TeacherTools host={host} />
      {editing ? (
        <LessonEditor offered={lesson} thumbnail={(link) => <Thumbnail link={link} />} />
      ) : (
        <PageFrame
          title={t('Lessons')}
          intro={t(
            'Play a slide’s steps, then turn to the next slide. A clicker or the → key does both.',
          )}
        >
          <LessonCards />
        </PageFrame>
      )}
    </>
  );
}
