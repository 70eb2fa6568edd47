import { MotionConfig, Reorder } from 'framer-motion';
import { Play, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { puzzles } from '../../core/links/routes';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Alert, Box, Inline } from '../../ui/layout';
import { PageFrame } from '../../ui/PageFrame';
import { useStore } from '../../ui/store';
import { type Lesson, lessonLink } from '../lessons/lesson';
import { CopyOffer } from './CopyOffer';
import {
  type DraftSlide,
  drafts,
  editDraft,
  inserting,
  ordering,
  removing,
  tryEdit,
  type Undo,
} from './draft';
import styles from './LessonEditor.module.css';
import { SlideRow } from './SlideRow';
import { Unsaved } from './Unsaved';

interface LessonEditorProps {
  host: Host;
  /** A lesson that the link offers for copying. */
  offered?: Lesson;
  thumbnail: (link: Link) => ReactNode;
  share: (link: Link) => ReactNode;
}

export function LessonEditor({ host, offered, thumbnail, share }: LessonEditorProps): ReactNode {
  const { draft } = useStore(drafts);
  const [undos, setUndos] = useState<Undo[]>([]);
  const [refusal, setRefusal] = useState<string>();
  const { title, slides } = draft;
  const ids = slides.map(({ id }) => id);
  const link = lessonLink(draft);
  const titled = lessonPage.params.title.parse(title);

  function remove(slide: DraftSlide, index: number): void {
    editDraft(removing([slide.id]));
    setUndos([
      ...undos,
      { done: `Slide ${index + 1} was deleted.`, edit: inserting([slide], index) },
    ]);
  }

  function undo({ edit }: Undo): void {
    const error = tryEdit(edit);
    setRefusal(error);
    if (!error) setUndos(undos.slice(0, -1));
  }

  function closeOffer(last?: Undo): void {
    if (last) setUndos([...undos, last]);
    host.update(() => makeLink(lessonPage, { edit: true }));
  }

  const last = undos.at(-1);
  return (
    <PageFrame
      title="My lesson"
      intro="It is kept in this browser as you work. Its link holds the whole lesson, so share it again after a change."
    >
      {offered && <CopyOffer lesson={offered} draft={draft} onDone={closeOffer} />}
      <div className={styles.top}>
        <Field
          label="Lesson title"
          prose
          value={title}
          onChange={(text) => editDraft((now) => ({ ...now, title: text }))}
          error={titled.ok ? undefined : titled.error}
        />
        {link.ok && slides.length > 0 && (
          <Inline>
            <Button icon={Play} onClick={() => host.open(link.value)}>
              Play the lesson
            </Button>
            {share(link.value)}
          </Inline>
        )}
      </div>
      {!link.ok && titled.ok && <Alert>It cannot be played or shared yet. {link.error}</Alert>}
      <Unsaved />
      <MotionConfig reducedMotion="user">
        <Reorder.Group
          as="ol"
          aria-label="Slides"
          className={styles.slides}
          values={ids}
          onReorder={(order) => editDraft(ordering(order))}
        >
          {slides.map((slide, index) => (
            <SlideRow
              key={slide.id}
              {...{ slide, index, thumbnail }}
              open={host.open}
              onMove={(by) =>
                editDraft(
                  ordering(ids.toSpliced(index, 1).toSpliced(Math.max(0, index + by), 0, slide.id)),
                )
              }
              onRemove={() => remove(slide, index)}
            />
          ))}
        </Reorder.Group>
      </MotionConfig>
      <Box title="Add a slide">
        <p>
          Open a puzzle and go to the step that you want. Then choose Share, and Add to my lesson.
        </p>
        <Inline>
          {puzzles.map((puzzle) => (
            <HostLink
              key={puzzle.id}
              className={styles.puzzle}
              open={host.open}
              to={makeLink(puzzle)}
            >
              {puzzle.title}
            </HostLink>
          ))}
        </Inline>
      </Box>
      <div className={styles.undo} data-shown={last !== undefined}>
        <output>{refusal ?? last?.done}</output>
        {last && (
          <Button icon={Undo2} onClick={() => undo(last)}>
            Undo
          </Button>
        )}
      </div>
    </PageFrame>
  );
}
