import type { ReactNode } from 'react';
import { ActivityBox } from '../../activities/ActivityBox';
import { Solution } from '../../activities/watch/Solution';
import { Views } from '../../activities/watch/Views';
import type { Beside } from '../../core/links/display';
import { SetupBox } from '../../player/setup/Setup';
import { isStill, pictureOf } from '../../player/snapshot';
import type { Player } from '../../player/usePlayer';
import styles from './FullWindow.module.css';
import { WindowHeading } from './WindowHeading';

/** What the link asks to show beside the stage, unless that would give the answer away. */
function besideOf({ link: { display }, host, visible }: Player): Beside {
  const { beside, activity } = display;
  if (beside === 'code' && !visible.solution) return 'none';
  // On a slide, a picture takes the stage's place instead.
  return beside === 'picture' && (activity === 'everyMove' || host.slide) ? 'none' : beside;
}

/** A puzzle that fills the room it is given, under its rule, with at most one part beside it. */
export function FullWindow({ player }: { player: Player }): ReactNode {
  const { host, link } = player;
  const beside = besideOf(player);
  const pictured = host.slide && link.display.beside === 'picture' && pictureOf(player);
  // A slide that is all picture, such as a chart, leaves the rest to its caption.
  if (host.slide && isStill(player))
    return (
      <div className={styles.still}>
        <h1 className="unseen">{link.page.title()}</h1>
        <div>
          <Views player={player} alone />
        </div>
      </div>
    );

  return (
    <>
      <WindowHeading player={player} beside={beside} />
      <div className={styles.window} data-beside={beside === 'none' ? undefined : beside}>
        <ActivityBox
          player={player}
          replacement={pictured ? () => <Views player={player} alone /> : undefined}
        />
        {beside === 'setup' && <SetupBox player={player} />}
        {beside === 'code' && <Solution player={player} />}
        {beside === 'picture' && <Views player={player} />}
      </div>
    </>
  );
}
