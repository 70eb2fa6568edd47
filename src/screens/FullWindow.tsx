import type { ReactNode } from 'react';
import { PresenterTools } from '../classroom/present/PresenterTools';
import { Solution } from '../player/tabs/Solution';
import { Examples } from '../player/setup/Examples';
import { SetupFields } from '../player/setup/SetupFields';
import { isPutAway, Views } from '../player/tabs/Views';
import { Box } from '../ui/layout';
import styles from './FullWindow.module.css';
import { StageBox, type StageBoxProps } from './StageBox';

/** A puzzle that fills the room it is given, under its rule, with at most one part beside it. */
export function FullWindow({ player, exercise }: StageBoxProps): ReactNode {
  const { panel, host, run } = player;
  const { rule, question } = panel.puzzle.describe(run.setup);
  const asked = host.link.display.beside;
  const allowed = exercise && asked !== 'setup' ? 'none' : asked;
  // On a slide the picture takes the stage's place, unless it would give a hidden answer away.
  const alone = host.slide !== undefined && allowed === 'picture';
  const pictured = alone && !isPutAway(player);
  const beside = alone ? 'none' : allowed;

  return (
    <>
      {host.policy.presenting && <PresenterTools player={player} beside={beside} />}
      <h1 className="unseen">{panel.puzzle.title}</h1>
      <p className={styles.rule} data-rule>
        {/* The presenter's bar, Predict and a slide's caption each ask the question themselves. */}
        {rule} {!host.policy.presenting && !exercise && !host.slide && question}
      </p>
      <div className={styles.window} data-beside={beside === 'none' ? undefined : beside}>
        <StageBox
          player={player}
          exercise={exercise}
          picture={pictured && <Views player={player} alone />}
        />
        {beside === 'setup' && (
          <Box title="Set-up">
            <SetupFields host={host} />
            <Examples player={player} />
          </Box>
        )}
        {beside === 'code' && <Solution player={player} />}
        {beside === 'picture' && <Views player={player} />}
      </div>
    </>
  );
}
