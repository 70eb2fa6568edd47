import { MotionConfig, Reorder } from 'framer-motion';
import { Play, Undo2 } from 'lucide-react';
import { type ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { puzzles } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Alert, Box, Inline } from '../../ui/layout';
import { useMessage } from '../../ui/locale';
import { useStoredState } from '../../ui/memory';
import { PageFrame } from '../../ui/PageFrame';
import { type Lesson, lessonLink } from '../lessons/lesson';
import { ShareButton } from '../share/ShareButton';
import { CopyOffer } from './CopyOffer';
import { type DraftSlide, useDraft } from './draft';
import { ordering, removing } from './edits';
import styles from './LessonEditor.module.css';
import { SlideRow } from './SlideRow';
import { type Undo, undoing, undos, whatWasDone } from './undo';
import { Unsaved } from './Unsaved';

interface LessonEditorProps {
  host: Host;
  /** A lesson that the link offers for copying. */
  offered?: Lesson;
  thumbnail: (link: Link) => ReactNode;
}

export function LessonEditor({ host, offered, thumbnail }: LessonEditorProps): ReactNode {
  const { draft, edit, tryEdit } = useDraft();
  const [undoable, setUndoable] = useStoredState(undos);
  const [refusal, setRefusal] = useMessage();
  const { title, slides } = draft;
  const ids = slides.map(({ id }) => id);
  const link = lessonLink(draft);
  const titled = lessonPage.params.title.parse(title);

  function remove(slide: DraftSlide, index: number): void {
    edit(removing([slide.id]));
    setUndoable([...undoable, { removed: [slide], index, added: [] }]);
  }

  function undo(last: Undo): void {
    const error = tryEdit(undoing(last));
    setRefusal(error);
    if (!error) setUndoable(undoable.slice(0, -1));
  }

  function closeOffer(last?: Undo): void {
    if (last) setUndoable([...undoable, last]);
    host.update(() => makeLink(lessonPage, { edit: true }));
  }

  const last = undoable.at(-1);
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
          onChange={(text) => edit((now) => ({ ...now, title: text }))}
          error={titled.ok ? undefined : titled.error}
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
      {!link.ok && titled.ok && (
        <Alert>{sentences(t('The lesson cannot be played or shared yet.'), link.error)}</Alert>
      )}
      <Unsaved />
      <MotionConfig reducedMotion="user">
        <Reorder.Group
          as="ol"
          aria-label={t('Slides')}
          className={styles.slides}
          values={ids}
          onReorder={(order) => edit(ordering(order))}
        >
          {slides.map((slide, index) => (
            <SlideRow
              key={slide.id}
              {...{ slide, index, thumbnail }}
              open={host.open}
              onMove={(by) =>
                edit(
                  ordering(ids.toSpliced(index, 1).toSpliced(Math.max(0, index + by), 0, slide.id)),
                )
              }
              onRemove={() => remove(slide, index)}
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
            <HostLink
              key={puzzle.id}
              className={styles.puzzle}
              open={host.open}
              to={makeLink(puzzle)}
            >
              {puzzle.title()}
            </HostLink>
          ))}
        </Inline>
      </Box>
      <div className={styles.undo} data-shown={last !== undefined}>
        <output>{refusal ?? (last && whatWasDone(last))}</output>
        {last && (
          <Button icon={Undo2} className="mirrored" onClick={() => undo(last)}>
            {t('Undo')}
          </Button>
        )}
      </div>
    </PageFrame>
  );
}
