import { Pencil } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { printDialog } from '../classroom/print/printDialog';
import { Solution } from '../player/tabs/Solution';
import { Examples } from '../player/setup/Examples';
import { Result } from '../player/Result';
import { SetupFields } from '../player/setup/SetupFields';
import { bringStageIntoView } from '../player/stage/stageInView';
import { Views } from '../player/tabs/Views';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Box } from '../ui/layout';
import { onDemand } from '../ui/Lazy';
import { useStore } from '../ui/store';
import styles from './PuzzlePage.module.css';
import { StageBox, type StageBoxProps } from './StageBox';

const PrintOptions = onDemand(
  async () => (await import('../classroom/print/PrintOptions')).PrintOptions,
);

/** A puzzle with all of its boxes. */
export function PuzzlePage({ player, exercise }: StageBoxProps): ReactNode {
  const { panel, host, run, playback } = player;
  const { rule, question } = panel.puzzle.describe(run.setup);
  const editor = host.policy.editable ? panel.editor : undefined;
  const printing = useStore(printDialog);
  const editButton = useRef<HTMLButtonElement>(null);
  const [editing, setEditing] = useState(false);
  // Only a starting position can be edited, so a step puts the editor away.
  if (editing && (!editor || playback.step > 0)) setEditing(false);

  function toggleEditor(): void {
    playback.seek(0);
    setEditing(!editing);
    bringStageIntoView();
  }

  function closeEditor(): void {
    setEditing(false);
    editButton.current?.focus({ preventScroll: true });
  }

  return (
    <div className={styles.page}>
      <div className={styles.first} data-tall={panel.isTall?.(player.staged ?? run)}>
        <h1>{panel.puzzle.title}</h1>
        <p>
          {rule} {question}
        </p>
        <StageBox {...{ player, exercise }} onEdited={editing ? closeEditor : undefined} />
      </div>
      <div className={styles.examples}>
        {editor && (
          <Button ref={editButton} icon={Pencil} aria-pressed={editing} onClick={toggleEditor}>
            {editor.label}
          </Button>
        )}
        <Examples player={player} />
      </div>
      <div className={styles.aside}>
        <Box title="Set-up">
          <SetupFields host={host} />
        </Box>
        <Result player={player} />
        {!exercise && <Solution player={player} />}
      </div>
      {!exercise && <Views player={player} />}
      {printing && (
        <Dialog title="Print a worksheet" onClose={() => printDialog.set(false)}>
          <PrintOptions player={player} />
        </Dialog>
      )}
    </div>
  );
}
