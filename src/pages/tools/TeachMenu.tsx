import {
  Film,
  GraduationCap,
  Image,
  ListPlus,
  type LucideIcon,
  Presentation,
  Printer,
} from 'lucide-react';
import { type ReactNode } from 'react';
import { startPresenting } from '../../classroom/present/usePresenting';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import { fitsSlide, isEditorLink, isOneLesson, isPuzzleLink } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import type { Host } from '../../player/host';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import type { Tool } from './ChosenTool';

interface TeachMenuProps {
  host: Host;
  /** Whether a puzzle is on the screen, by itself or on a slide. */
  hasPuzzle: boolean;
  onChoose: (name: Tool['name']) => void;
}

export function TeachMenu({ host, hasPuzzle, onChoose }: TeachMenuProps): ReactNode {
  const { link, open, onward } = host;
  const tool = (label: string, icon: LucideIcon, name: Tool['name']): ReactNode => (
    <Button icon={icon} onClick={() => onChoose(name)}>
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
