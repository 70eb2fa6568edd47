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
import { startPresenting } from '../classroom/present/usePresenting';
import { makeLink } from '../core/links/change';
import { lessonPage } from '../core/links/lessonPage';
import type { Link } from '../core/links/link';
import { fitsSlide, isEditorLink, isOneLesson, isPuzzleLink } from '../core/links/routes';
import type { Host } from '../player/host';
import { onScreen, type Snapshot } from '../player/snapshot';
import { useLinkAsShown } from '../player/trace/onScreen';
import { Button } from '../ui/Button';
import { useMemory } from '../ui/memory';
import { Menu } from '../ui/Menu';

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
    <Menu label="Teach">
      {!isEditorLink(link) && (
        <Button icon={Presentation} onClick={() => startPresenting(host)}>
          Present
        </Button>
      )}
      <Button icon={GraduationCap} onClick={() => open(onward(makeLink(lessonPage)))}>
        Lessons
      </Button>
      {fitsSlide(link) && tool('Add to my lesson', ListPlus, 'slide')}
      {((hasPuzzle && isPuzzleLink(link)) || isOneLesson(link)) && tool('Print', Printer, 'print')}
      {hasPuzzle && tool('Save picture', Image, 'picture')}
      {hasPuzzle && tool('Save clip', Film, 'clip')}
    </Menu>
  );
}
