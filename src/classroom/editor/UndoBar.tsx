import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { readLink } from '../../core/links/readLink';
import { isPuzzleLink } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { Button } from '../../ui/Button';
import { Inline } from '../../ui/layout';
import { useStoredState } from '../../ui/memory';
import { useKeys } from '../../ui/useKeys';
import { useDraft } from './draft';
import { type DraftSlide, findSlide } from './edits';
import { editHistory } from './history';
import styles from './LessonEditor.module.css';
import type { Patch } from './patch';

function hasProgram(slide: DraftSlide): boolean {
  const { link } = readLink(slide.link);
  return isPuzzleLink(link) && link.display.program !== undefined;
}

/** What the last edit removed, if anything, read from the patch that would undo it. */
function describeLoss({ from, to }: Patch): string | undefined {
  if (to.length === 0) return undefined;
  const [{ slide, index }] = to;
  const number = index + 1;
  const edited = findSlide(from, slide.id);
  if (edited)
    return hasProgram(slide) && !hasProgram(edited)
      ? t('Slide {number} no longer has its program.', { number })
      : undefined;
  return from.length > 0
    ? t('Your lesson was replaced.')
    : t('Slide {number} was deleted.', { number });
}

export function UndoBar(): ReactNode {
  const { undo, redo } = useDraft();
  const [history] = useStoredState(editHistory);
  useKeys({ 'Ctrl+z': undo, 'Ctrl+Shift+z': redo, 'Ctrl+y': redo });
  const last = history.undo.at(-1);
  const canRedo = history.redo.length > 0;
  if (!last && !canRedo) return null;
  return (
    <Inline className={styles.undo}>
      <output>{last && !canRedo && describeLoss(last)}</output>
      <Button icon={Undo2} className="mirrored" aria-disabled={!last} onClick={undo}>
        {t('Undo')}
      </Button>
      <Button icon={Redo2} className="mirrored" aria-disabled={!canRedo} onClick={redo}>
        {t('Redo')}
      </Button>
    </Inline>
  );
}
