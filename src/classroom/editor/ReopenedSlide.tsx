import { type ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { readLink } from '../../core/links/readLink';
import { t } from '../../core/messages/t';
import { useHost } from '../../player/host';
import { type Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Alert } from '../../ui/layout';
import { useMessage } from '../../ui/locale';
import { useDraft } from './draft';
import { changeSlide } from './edits';
import { asSlide, slideLink, slideOfPage } from './slidePage';

interface ReopenedSlideProps {
  slide: { id: string; link: string };
  /** The page as it is shown. */
  link: Link;
  snapshot?: Snapshot;
}

/** The bar on a page that a slide's Change button opened. It saves the page to that slide. */
export function ReopenedSlide({ slide, link, snapshot }: ReopenedSlideProps): ReactNode {
  const { open } = useHost();
  const { draft, tryEdit } = useDraft();
  const index = draft.slides.findIndex(({ id }) => id === slide.id);
  const [refusal, setRefusal] = useMessage();
  const back = (): void => open(makeLink(lessonPage, { edit: true }));

  function save(): void {
    const [opened, now] = [slide.link, draft.slides[index].link].map((text) => readLink(text).link);
    const page = asSlide(link, snapshot);
    const error = tryEdit(
      changeSlide(slide.id, { link: slideLink(slideOfPage(page, opened, now)) }),
    );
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
