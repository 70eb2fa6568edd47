import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { useDraft } from '../../classroom/editor/draft';
import { lessonOf } from '../../classroom/lessons/catalog';
import { readSlide } from '../../classroom/lessons/lesson';
import type { LessonSetup } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { isLinkTo, isPuzzleLink, searchPage } from '../../core/links/routes';
import { isolated, t } from '../../core/messages/t';
import type { Parsed } from '../../core/parsed';
import { sentences } from '../../core/words';
import { narrationAt, type Snapshot } from '../../player/snapshot';
import { SmallPicture } from '../../player/views/SmallPicture';
import { Button } from '../../ui/Button';
import { Inline, Stack } from '../../ui/layout';
import { useMemory } from '../../ui/memory';
import { Waiting } from '../../ui/Status';
import { type Computation, useComputed } from '../../ui/useComputed';
import { Explanation } from '../search/Explanation';
import { SearchPicture } from '../search/SearchPicture';
import { createSnapshotLoader } from './loadSnapshot';
import styles from './PrintLesson.module.css';

const STAGE = { width: 960, height: 440, em: 20 };

/** A slide as it opens. `snapshot` is set if it shows a puzzle. */
type SlidePage = { caption: string; link: Parsed<Link>; snapshot?: Snapshot };

function SlideContent({ link, snapshot }: SlidePage): ReactNode {
  if (!link.ok) return <p>{sentences(t('This slide cannot be shown.'), link.error)}</p>;
  const { beside } = link.value.display;
  if (isLinkTo(link.value, searchPage))
    return beside === 'picture' ? (
      <Explanation gap={link.value.setup.gap} found={[]} />
    ) : (
      <div className={styles.stage}>
        <SearchPicture setup={link.value.setup} />
      </div>
    );
  if (!snapshot) return null;

  const { panel, run, step, visible } = snapshot;
  const { program, input } = snapshot.link.display;
  if (program)
    return (
      <>
        <p>{panel.puzzle.describe(run.setup).rule}</p>
        <pre className={styles.program} dir="ltr" translate="no">
          {program
            .trimEnd()
            .split('\n')
            .map((line, index) => `${String(index + 1).padStart(3)}  ${line}`)
            .join('\n')}
        </pre>
        {input && <p>{t('Input: {input}', { input: isolated(input, true) })}</p>}
      </>
    );

  const { made, next } = narrationAt(snapshot, snapshot.playable.frameAt(step));
  const { lines } = panel.puzzle.solution.program(run.setup, snapshot.link.display.lang);
  return (
    <>
      <p>{panel.puzzle.describe(run.setup).rule}</p>
      <div className={styles.row}>
        <div className={styles.stage}>
          <SmallPicture snapshot={snapshot} pictured={beside === 'picture'} size={STAGE} />
        </div>
        {beside === 'code' && visible.solution && (
          <pre dir="ltr" translate="no">
            {lines.map(({ text }) => text).join('\n')}
          </pre>
        )}
      </div>
      <p>{sentences(made, next)}</p>
    </>
  );
}

/** Lays a lesson out on paper, one slide to a page, and offers to print it. */
export function PrintLesson({ setup }: { setup: LessonSetup }): ReactNode {
  const { draft } = useDraft();
  const { title, slides } = (!setup.edit && lessonOf(setup)) || draft;
  const load = useMemory(createSnapshotLoader);
  const [making] = useState<Computation<SlidePage[]>>(() => ({
    start: (signal: AbortSignal) =>
      Promise.all(
        slides.map(async (slide) => {
          const link = readSlide(slide);
          const snapshot =
            link.ok && isPuzzleLink(link.value) ? await load(link.value, signal) : undefined;
          return { caption: slide.caption, link, snapshot };
        }),
      ),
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
              <SlideContent {...page} />
            </article>
          ))}
        </div>,
        document.body,
      )}
    </Stack>
  );
}
