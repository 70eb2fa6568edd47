import {
  Film,
  GraduationCap,
  Image,
  ListPlus,
  type LucideIcon,
  Presentation,
  Printer,
} from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { startPresenting } from '../../classroom/present/usePresenting';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link } from '../../core/links/link';
import { fitsSlide, isEditorLink, isOneLesson, isPuzzleLink } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import type { Host } from '../../player/host';
import { onScreen, type Snapshot } from '../../player/snapshot';
import { useLinkAsShown } from '../../player/trace/onScreen';
import { Button } from '../../ui/Button';
import { useMemory } from '../../ui/memory';
import { Menu } from '../../ui/Menu';

/** What was chosen, with the page as it was then. */
export interface Tool {
  name: 'slide' | 'print' | 'picture' | 'clip';
  link: Link;
  snapshot?: Snapshot;
}

interface TeachMenuProps {
  host: Host;
  onChoose: (tool: Tool) => void;
}

export function TeachMenu({ host, onChoose }: TeachMenuProps): ReactNode {
  const { link, open, onward } = host;
  const screen = useMemory(onScreen);
  const asShown = useLinkAsShown();
  const hasPuzzle = useSyncExternalStore(screen.subscribe, () => screen.get() !== undefined);
  const tool = (label: string, icon: LucideIcon, name: Tool['name']): ReactNode => (
    <Button
      icon={icon}
      onClick={() => onChoose({ name, link: asShown(link), snapshot: screen.get() })}
    >
      {label}
    </Button>
  );

  return (
    <Menu label={t('Teach')} phoneIcon={GraduationCap}>
      {!isEditorLink(link) && (
        <Button icon={Presentation} onClick={() => startPresenting(host)}>
          {t('Present')}
        </Button>
      )}
      <Button icon={GraduationCap} onClick={() => open(onward(makeLink(lessonPage)))}>
        {t('Lessons')}
      </Button>
      {fitsSlide(link) && tool(t('Add to my lesson'), ListPlus, 'slide')}
      {((hasPuzzle && isPuzzleLink(link)) || isOneLesson(link)) &&
        tool(t('Print'), Printer, 'print')}
      {hasPuzzle && tool(t('Save picture'), Image, 'picture')}
      {hasPuzzle && tool(t('Save clip'), Film, 'clip')}
    </Menu>
  );
}
