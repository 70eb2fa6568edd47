import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { writeLink } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { quoted, sentences } from '../../core/words';
import { Button } from '../../ui/Button';
import { Alert, Box, Inline } from '../../ui/layout';
import { useMessage } from '../../ui/locale';
import { useMemory } from '../../ui/memory';
import { type Lesson, lessonLink } from '../lessons/lesson';
import { createDrafts, type Edit, useDraft } from './draft';
import { inserting, withIds } from './edits';
import type { Undo } from './undo';

interface CopyOfferProps {
  lesson: Lesson;
  onDone: (undo?: Undo) => void;
}

function appending({ title, slides }: Lesson): Edit {
  const append = inserting(withIds(slides));
  return (draft) => ({ ...append(draft), title: draft.title || title });
}

function spell(lesson: Lesson): string | undefined {
  const link = lessonLink(lesson);
  return link.ok ? writeLink(link.value) : undefined;
}

function sizesOf({ title, slides }: Lesson, own: Lesson): string {
  const count = slides.length;
  return sentences(
    title
      ? t('{title} has {count, plural, one {# slide} other {# slides}}.', {
          title: quoted(title),
          count,
        })
      : t('The lesson in this link has {count, plural, one {# slide} other {# slides}}.', {
          count,
        }),
    // Translators: the number of slides in your own lesson.
    t('Yours has {count, number}.', { count: own.slides.length }),
  );
}

/** Asks what to do with a lesson that was opened in the editor. Until then the draft is untouched. */
export function CopyOffer({ lesson, onDone }: CopyOfferProps): ReactNode {
  const { draft, edit, tryEdit } = useDraft();
  const { state } = useMemory(createDrafts);
  const [refusal, setRefusal] = useMessage();

  function add(): void {
    const error = tryEdit(appending(lesson));
    if (error) setRefusal(error);
    else onDone();
  }

  function replace(): void {
    const slides = withIds(lesson.slides);
    edit(() => ({ title: lesson.title, slides }));
    const added = slides.map(({ id }) => id);
    onDone({ removed: draft.slides, index: 0, added, title: draft.title });
  }

  // There is nothing to ask if the draft is empty, or already is this lesson.
  const onOpen = useEffectEvent(() => {
    const now = state.get().draft;
    const empty = now.slides.length === 0;
    if (empty) edit(appending(lesson));
    if (empty || spell(now) === spell(lesson)) onDone();
  });
  useEffect(() => onOpen(), []);

  return (
    <Box title={t('Copy a lesson')}>
      <p>{sizesOf(lesson, draft)}</p>
      <Inline>
        <Button look="solid" onClick={add}>
          {t('Add after my slides')}
        </Button>
        <Button onClick={replace}>{t('Replace my lesson')}</Button>
        <Button onClick={() => onDone()}>{t('Cancel')}</Button>
      </Inline>
      {refusal && <Alert>{refusal}</Alert>}
    </Box>
  );
}
