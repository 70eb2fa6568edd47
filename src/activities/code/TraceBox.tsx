import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { narrationAt } from '../../player/snapshot';
import { Narration } from '../../player/stage/Narration';
import { PlayBox } from '../../player/stage/PlayBox';
import { Stage } from '../../player/stage/Stage';
import { StageBox } from '../../player/stage/StageBox';
import styles from './CodePage.module.css';
import type { Workbench } from './useWorkbench';

/** Numbered lines of a program, without the indentation that they all share. */
function excerpt(source: string, numbers: readonly number[]): string {
  const all = source.split('\n');
  const lines = numbers.map((number) => all[number - 1] ?? '');
  const shared = Math.min(...lines.map((line) => line.length - line.trimStart().length));
  const width = String(Math.max(...numbers)).length;
  return lines
    .map((line, index) => `${String(numbers[index]).padStart(width)}  ${line.slice(shared)}`)
    .join('\n');
}

/** The stage: the puzzle until a program has run, and then that program's trace. */
export function TraceBox({ player, runner, frame, lit, waitsForRun }: Workbench): ReactNode {
  const run = runner.run;
  if (waitsForRun)
    return (
      <StageBox solving={player.solving} stage={(size) => <Stage {...{ player, size }} />}>
        <Narration
          player={player}
          message={
            run
              ? t('This run has no steps to play.')
              : t('Press Run to play this program on the cards.')
          }
        />
      </StageBox>
    );

  // A line is lit as it runs, so its sentence does not wait for its card to land.
  const said = frame && narrationAt(player, frame);
  return (
    <>
      {frame && (
        <code className={styles.line} dir="ltr" translate="no" aria-hidden>
          {excerpt(run?.job.source ?? '', lit.lines)}
        </code>
      )}
      <PlayBox player={player} message={said && sentences(said.made, said.next)} />
    </>
  );
}
