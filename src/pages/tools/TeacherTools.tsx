import { type ReactNode, useState } from 'react';
import { reopened } from '../../classroom/editor/reopened';
import { ShareButton } from '../../classroom/share/ShareButton';
import { fitsSlide, isEditorLink } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import type { Host } from '../../player/host';
import type { Snapshot } from '../../player/snapshot';
import { lazyComponent } from '../../ui/Lazy';
import { useStoredState } from '../../ui/memory';
import { Notice } from '../../ui/Notice';
import { InSlot } from '../../ui/Slot';
import { ChosenTool, type Tool } from './ChosenTool';
import { TeachMenu } from './TeachMenu';

const ReopenedSlide = lazyComponent(
  async () => (await import('../../classroom/editor/ReopenedSlide')).ReopenedSlide,
);

interface TeacherToolsProps {
  host: Host;
  /** The puzzle on the screen. Its link may hold more than the address, such as the editor's program. */
  snapshot?: Snapshot;
}

/** The header's Teach and Share, and what they open. Each page renders this with what it shows. */
export function TeacherTools({ host: own, snapshot }: TeacherToolsProps): ReactNode {
  const [tool, setTool] = useState<Tool & { key: number }>();
  const [slide] = useStoredState(reopened);
  // On a slide, the lesson is what is shared, printed and presented.
  const host = own.slide?.lesson ?? own;
  const link = snapshot && !own.slide ? snapshot.link : host.link;
  if (host.mode !== 'page') {
    if (tool) setTool(undefined);
    return null;
  }

  return (
    <>
      <InSlot name="header">
        <TeachMenu
          host={host}
          hasPuzzle={snapshot !== undefined}
          onChoose={(name) => setTool({ name, link, snapshot, key: (tool?.key ?? 0) + 1 })}
        />
        {!isEditorLink(link) && <ShareButton link={link} />}
      </InSlot>
      <InSlot name="foot">
        {slide && fitsSlide(link) && (
          <Notice label={t('Slide')}>
            <ReopenedSlide {...{ slide, link, snapshot }} />
          </Notice>
        )}
        {tool && <ChosenTool key={tool.key} tool={tool} onClose={() => setTool(undefined)} />}
      </InSlot>
    </>
  );
}
