import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { playProgram } from '../../activities/code/playProgram';
import { useDraft } from '../../classroom/editor/draft';
import { lessonOf } from '../../classroom/lessons/catalog';
import { readSlide, type Slide } from '../../classroom/lessons/lesson';
import type { LessonSetup } from '../../core/links/lessonPage';
import { isPuzzleLink } from '../../core/links/routes';
import { isolated, t } from '../../core/messages/t';
import { createSandbox } from '../../sandbox/sandbox';
import { Button } from '../../ui/Button';
import { Inline, Stack } from '../../ui/layout';
import { useMemory } from '../../ui/memory';
import { Waiting } from '../../ui/Status';
import { type Computation, useComputed } from '../../ui/useComputed';
import { createSnapshotLoader } from './loadSnapshot';
import { PrintedSlide, type SlidePage } from './PrintedSlide';
import styles from './PrintLesson.module.css';

/** Lays a lesson out on paper, one slide to a page, and offers to print it. */
export function PrintLesson({ setup }: { setup: LessonSetup }): ReactNode {
  const { draft } = useDraft();
  const { title, slides } = (!setup.edit && lessonOf(setup)) || draft;
  const load = useMemory(createSnapshotLoader);
  const sandbox = useMemory(createSandbox);
  async function pageOf(slide: Slide, signal: AbortSignal): Promise<SlidePage> {
    const page = { caption: slide.caption, link: readSlide(slide) };
    if (!page.link.ok || !isPuzzleLink(page.link.value)) return page;
    const snapshot = await load(page.link.value, signal);
    return { ...page, snapshot, ...(await playProgram(snapshot, sandbox, signal)) };
  }
  const [making] = useState<Computation<SlidePage[]>>(() => ({
    start: (signal: AbortSignal) => Promise.all(slides.map((slide) => pageOf(slide, signal))),
  }));
  const { value: pages } = useComputed(making);
  if (slides.length === 0) return <p>{t('Your lesson has no slides yet.')}</p>;
  if (!pages) return <Waiting>{t('Laying out the slides…')}</Waiting>;

  return (
    <Stack>
      <p>{t('Each slide gets a page. To keep a file, choose Save as PDF as the printer.')}</p>
      <Inline>
        <Button look="solid" icon={Printer} onClick={() => print()}>
          {t('Print')}
        </Button>
      </Inline>
      {createPortal(
        <div className={`light ${styles.pages}`} inert>
          {pages.map((page, index) => (
            <article key={index}>
              <small>
                {title && <span>{`${isolated(title)} · `}</span>}
                <span>
                  {t('Slide {slide} of {count}', { slide: index + 1, count: pages.length })}
                </span>
              </small>
              <h2 dir="auto">{page.caption}</h2>
              <PrintedSlide {...page} />
            </article>
          ))}
        </div>,
        document.body,
      )}
    </Stack>
  );
}
