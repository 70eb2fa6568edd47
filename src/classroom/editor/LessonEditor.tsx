import { MotionConfig, Reorder } from 'framer-motion';
import { Play } from 'lucide-react';
import { type ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { puzzles } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { useHost } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Alert, Box, Inline } from '../../ui/layout';
import { PageFrame } from '../../ui/PageFrame';
import { type Lesson, lessonLink } from '../lessons/lesson';
import { ShareButton } from '../share/ShareButton';
import { CopyOffer } from './CopyOffer';
import { useDraft } from './draft';
import { orderSlides } from './edits';
import styles from './LessonEditor.module.css';
import { SlideRow } from './SlideRow';
import { UndoBar } from './UndoBar';
import { Unsaved } from './Unsaved';

interface LessonEditorProps {
  /** A lesson that the link offers for copying. */
  offered?: Lesson;
  thumbnail: (link: Link) => ReactNode;
}

export function LessonEditor({ offered, thumbnail }: LessonEditorProps): ReactNode {
  const host = useHost();
  const { draft, edit, endGroup } = useDraft();
  const { title, slides } = draft;
  const ids = slides.map(({ id }) => id);
  const link = lessonLink(draft);
  const parsedTitle = lessonPage.params.title.parse(title);

  const closeOffer = (): void => host.update(() => makeLink(lessonPage, { edit: true }));

  return (
    <PageFrame
      title={t('My lesson')}
      intro={t(
        'Your lesson is kept in this browser. Its link holds all of it, so share it again after a change.',
      )}
    >
      {offered && <CopyOffer lesson={offered} onDone={closeOffer} />}
      <div className={styles.top}>
        <Field
          label={t('Lesson title')}
          prose
          value={title}
          onChange={(text) => edit((now) => ({ ...now, title: text }), 'title')}
          onFinish={endGroup}
          error={parsedTitle.ok ? undefined : parsedTitle.error}
        />
        {link.ok && slides.length > 0 && (
          <Inline>
            <Button icon={Play} onClick={() => host.open(link.value)}>
              {t('Play the lesson')}
            </Button>
            <ShareButton link={link.value} />
          </Inline>
        )}
      </div>
      {!link.ok && parsedTitle.ok && (
        <Alert>{sentences(t('The lesson cannot be played or shared yet.'), link.error)}</Alert>
      )}
      <Unsaved />
      <MotionConfig reducedMotion="user">
        <Reorder.Group
          as="ol"
          aria-label={t('Slides')}
          className={styles.slides}
          values={ids}
          onReorder={(order) => edit(orderSlides(order), 'drag')}
        >
          {slides.map((slide, index) => (
            <SlideRow
              key={slide.id}
              {...{ slide, index, thumbnail }}
              onMove={(by) =>
                edit(
                  orderSlides(
                    ids.toSpliced(index, 1).toSpliced(Math.max(0, index + by), 0, slide.id),
                  ),
                )
              }
            />
          ))}
        </Reorder.Group>
      </MotionConfig>
      <Box title={t('Add a slide')}>
        <p>
          {t(
            'Open a puzzle and go to the step that you want. Then choose Teach, and Add to my lesson.',
          )}
        </p>
        <Inline>
          {puzzles.map((puzzle) => (
            <HostLink key={puzzle.id} className={styles.puzzle} to={makeLink(puzzle)}>
              {puzzle.title()}
            </HostLink>
          ))}
        </Inline>
      </Box>
      <UndoBar />
    </PageFrame>
  );
}
