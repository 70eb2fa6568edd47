import type { ReactNode } from 'react';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { isLinkTo } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { isPuzzleHost, useHost } from '../../player/host';
import type { Snapshot } from '../../player/snapshot';
import { Dialog } from '../../ui/Dialog';
import { lazyComponent } from '../../ui/Lazy';

const AddedSlide = lazyComponent(
  async () => (await import('../../classroom/editor/AddedSlide')).AddedSlide,
);
const PrintOptions = lazyComponent(
  async () => (await import('../../classroom/print/PrintOptions')).PrintOptions,
);
const SavePicture = lazyComponent(
  async () => (await import('../../classroom/files/SavePicture')).SavePicture,
);
const SaveClip = lazyComponent(
  async () => (await import('../../classroom/files/SaveClip')).SaveClip,
);

const PrintLesson = lazyComponent(async () => (await import('../lessons/PrintLesson')).PrintLesson);

const TITLES = {
  print: () => t('Print a worksheet'),
  picture: () => t('Save picture'),
  clip: () => t('Save clip'),
};

/** What was chosen, with the page as it was then. */
export interface Tool {
  name: 'slide' | 'print' | 'picture' | 'clip';
  link: Link;
  snapshot?: Snapshot;
}

export function ChosenTool({ tool, onClose }: { tool: Tool; onClose: () => void }): ReactNode {
  const { name, link, snapshot } = tool;
  const host = useHost();
  if (name === 'slide') return <AddedSlide {...{ link, snapshot, onClose }} />;
  if (name === 'print' && isLinkTo(link, lessonPage))
    return (
      <Dialog title={t('Print the lesson')} onClose={onClose}>
        <PrintLesson setup={link.setup} />
      </Dialog>
    );
  if (!snapshot) return null;
  return (
    <Dialog title={TITLES[name]()} width={name === 'print' ? 22 : undefined} onClose={onClose}>
      {name === 'print' && isPuzzleHost(host) && <PrintOptions host={host} snapshot={snapshot} />}
      {name === 'picture' && <SavePicture snapshot={snapshot} />}
      {name === 'clip' && <SaveClip snapshot={snapshot} />}
    </Dialog>
  );
}
