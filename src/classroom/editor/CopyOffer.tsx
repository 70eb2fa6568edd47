import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { writeLink } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { quoted, sentences } from '../../core/words';
import { Button } from '../../ui/Button';
import { Alert, Box, Inline } from '../../ui/layout';
import { useMessage } from '../../ui/locale';
import { useMemory } from '../../ui/memory';
import { type Lesson, lessonLink } from '../lessons/lesson';
import { createDraftStore, useDraft } from './draft';
import { appendSlides, type Edit, withIds } from './edits';

interface CopyOfferProps {
  lesson: Lesson;
  onDone: () => void;
}

function appendLesson({ title, slides }: Lesson): Edit {
  const append = appendSlides(withIds(slides));
  return (draft) => ({ ...append(draft), title: draft.title || title });
}

function linkText(lesson: Lesson): string | undefined {
  const link = lessonLink(lesson);
  return link.ok ? writeLink(link.value) : undefined;
}

function describeSizes({ title, slides }: Lesson, own: Lesson): string {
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
  const { state } = useMemory(createDraftStore);
  const [refusal, setRefusal] = useMessage();

  function add(): void {
    const error = tryEdit(appendLesson(lesson));
    if (error) setRefusal(error);
    else onDone();
  }

  function replace(): void {
    edit(() => ({ title: lesson.title, slides: withIds(lesson.slides) }));
    onDone();
  }

  // There is nothing to ask if the draft is empty, or already is this lesson.
  const onOpen = useEffectEvent(() => {
    const now = state.get().draft;
    const empty = now.slides.length === 0;
    if (empty) edit(appendLesson(lesson));
    if (empty || linkText(now) === linkText(lesson)) onDone();
  });
  useEffect(() => onOpen(), []);

  return (
    <Box title={t('Copy a lesson')}>
      <p>{describeSizes(lesson, draft)}</p>
      <Inline>
        <Button look="solid" onClick={add}>
          {t('Add after my slides')}
        </Button>
        <Button onClick={replace}>{t('Replace my lesson')}</Button>
        <Button onClick={onDone}>{t('Cancel')}</Button>
      </Inline>
      {refusal && <Alert>{refusal}</Alert>}
    </Box>
  );
}
