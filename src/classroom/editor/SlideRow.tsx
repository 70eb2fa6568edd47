import { Reorder, useDragControls } from 'framer-motion';
import { GripVertical, Pencil, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode } from 'react';
import { parseCaption } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { isPuzzleLink } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { useHost } from '../../player/host';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Alert, Hint, Stack } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import { useMemory } from '../../ui/memory';
import { readSlide } from '../lessons/lesson';
import { useDraft } from './draft';
import { changeSlide, deleteSlide, type DraftSlide } from './edits';
import styles from './LessonEditor.module.css';
import { reopened } from './reopened';
import { SlideOptions } from './SlideOptions';
import { pageOfSlide, slideLink } from './slidePage';

interface SlideRowProps {
  slide: DraftSlide;
  index: number;
  thumbnail: (link: Link) => ReactNode;
  onMove: (by: 1 | -1) => void;
}

export function SlideRow({ slide, index, thumbnail, onMove }: SlideRowProps): ReactNode {
  const { open } = useHost();
  const { id, caption, link: text } = slide;
  const link = useLocalized(() => readSlide({ link: text }), [text]);
  const parsedCaption = parseCaption(caption);
  const { edit, endGroup } = useDraft();
  const reopenedSlide = useMemory(reopened);
  const drag = useDragControls();
  const number = index + 1;

  function move(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    onMove(event.key === 'ArrowUp' ? -1 : 1);
  }

  function reopen(to: Link): void {
    reopenedSlide.set({ id, link: text });
    open(pageOfSlide(to));
  }

  return (
    <Reorder.Item
      value={id}
      className={styles.slide}
      layout="position"
      layoutDependency={index}
      dragListener={false}
      dragControls={drag}
      onDragEnd={endGroup}
    >
      <button
        type="button"
        className={styles.grip}
        aria-label={t('Move slide {number}, with the up and down arrows', { number })}
        title={t('Drag, or press ↑ or ↓')}
        onPointerDown={(event) => drag.start(event)}
        onKeyDown={move}
      >
        <span>{number}</span>
        <GripVertical aria-hidden />
      </button>
      <div className={styles.picture}>{link.ok && thumbnail(link.value)}</div>
      <Stack>
        <Field
          label={t('Caption')}
          prose
          rows={2}
          value={caption}
          onChange={(now) => edit(changeSlide(id, { caption: now }), `caption ${id}`)}
          onFinish={endGroup}
          error={parsedCaption.ok ? undefined : parsedCaption.error}
        />
        {link.ok ? (
          isPuzzleLink(link.value) ? (
            <SlideOptions
              link={link.value}
              onChange={(now) => edit(changeSlide(id, { link: slideLink(now) }))}
            />
          ) : (
            <Hint>{link.value.page.title()}</Hint>
          )
        ) : (
          <Alert>{sentences(t('This slide cannot be shown.'), link.error)}</Alert>
        )}
      </Stack>
      <div className={styles.actions}>
        {link.ok && (
          <Button
            look="bare"
            icon={Pencil}
            aria-label={t('Change slide {number}', { number })}
            onClick={() => reopen(link.value)}
          >
            {t('Change')}
          </Button>
        )}
        <Button
          look="bare"
          icon={Trash2}
          aria-label={t('Delete slide {number}', { number })}
          onClick={() => edit(deleteSlide(id))}
        >
          {t('Delete')}
        </Button>
      </div>
    </Reorder.Item>
  );
}
