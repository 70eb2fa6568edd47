import { X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { useHost } from '../../player/host';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Alert } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import { Notice } from '../../ui/Notice';
import { limitError, useDraft } from './draft';
import { appendSlides, deleteSlide, type Edit, withIds } from './edits';
import { asSlide, slideLink } from './slidePage';
import { Unsaved } from './Unsaved';

interface AddedSlideProps {
  link: Link;
  snapshot?: Snapshot;
  onClose: () => void;
}

/** Adds the page to the teacher's lesson as soon as this notice is mounted. */
export function AddedSlide({ link, snapshot, onClose }: AddedSlideProps): ReactNode {
  const { open } = useHost();
  const { draft, edit } = useDraft();
  const [[slide]] = useState(() =>
    withIds([{ caption: '', link: slideLink(asSlide(link, snapshot)) }]),
  );
  // React may run an effect twice, which must not add the slide twice.
  const addOnce: Edit = (now) => appendSlides([slide])(deleteSlide(slide.id)(now));
  const [lesson] = useState(() => addOnce(draft));
  const refusal = useLocalized(() => limitError(lesson), [lesson]);
  const add = useEffectEvent(() => refusal ?? edit(addOnce));
  useEffect(() => void add(), []);

  const number = draft.slides.findIndex(({ id }) => id === slide.id) + 1;
  return (
    <Notice label={t('My lesson')}>
      <div>
        <output>{number > 0 && t('Added as slide {number}.', { number })}</output>
        {refusal && <Alert>{refusal}</Alert>}
        <Unsaved />
      </div>
      <Button onClick={() => open(makeLink(lessonPage, { edit: true }))}>
        {t('Open my lesson')}
      </Button>
      <Button look="bare" icon={X} iconOnly onClick={onClose}>
        {t('Dismiss')}
      </Button>
    </Notice>
  );
}
