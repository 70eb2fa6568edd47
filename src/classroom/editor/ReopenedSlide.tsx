import { type ReactNode, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import { readLink } from '../../core/links/readLink';
import { t } from '../../core/messages/t';
import type { Host } from '../../player/host';
import { onScreen } from '../../player/snapshot';
import { useLinkAsShown } from '../../player/trace/onScreen';
import { Button } from '../../ui/Button';
import { Alert } from '../../ui/layout';
import { useMemory } from '../../ui/memory';
import { slideLink } from '../lessons/lesson';
import { useDraft } from './draft';
import { changing } from './edits';
import { asSlide, slideOfPage } from './slidePage';

interface ReopenedSlideProps {
  slide: { id: string; link: string };
  host: Host;
}

/** Says which slide the page stands for, and takes the page back into the lesson. */
export function ReopenedSlide({ slide: { id, link }, host }: ReopenedSlideProps): ReactNode {
  const { draft, tryEdit } = useDraft();
  const screen = useMemory(onScreen);
  const asShown = useLinkAsShown();
  const index = draft.slides.findIndex((slide) => slide.id === id);
  const [refusal, setRefusal] = useState<string>();
  const back = (): void => host.open(makeLink(lessonPage, { edit: true }));

  function save(): void {
    const [opened, now] = [link, draft.slides[index].link].map((text) => readLink(text).link);
    const page = asSlide(asShown(host.link), screen.get());
    const error = tryEdit(changing(id, { link: slideLink(slideOfPage(page, opened, now)) }));
    if (error) setRefusal(error);
    else back();
  }

  return (
    <>
      <div>
        <span>
          {index >= 0
            ? t('Changing slide {number}', { number: index + 1 })
            : t('This slide has been deleted in another tab.')}
        </span>
        {refusal && <Alert>{refusal}</Alert>}
      </div>
      {index >= 0 && (
        <Button look="solid" onClick={save}>
          {t('Save to the slide')}
        </Button>
      )}
      <Button onClick={back}>{t('Cancel')}</Button>
    </>
  );
}
