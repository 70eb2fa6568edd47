import type { ReactNode } from 'react';
import { ActivityBox } from '../../activities/ActivityBox';
import { PresenterTools } from '../../classroom/present/PresenterTools';
import { activityOf, showsCode } from '../../core/links/activity';
import type { Beside } from '../../core/links/display';
import { sentences } from '../../core/words';
import { pictureOf } from '../../player/snapshot';
import type { Player } from '../../player/usePlayer';
import { lazyComponent } from '../../ui/Lazy';
import styles from './FullWindow.module.css';

const Findings = lazyComponent(
  async () => (await import('../../activities/guess/Findings')).Findings,
);
const SetupBox = lazyComponent(async () => (await import('../../player/setup/Setup')).SetupBox);
const Solution = lazyComponent(
  async () => (await import('../../activities/watch/Solution')).Solution,
);
const Views = lazyComponent(async () => (await import('../../activities/watch/Views')).Views);
const CodePage = lazyComponent(
  async () => (await import('../../activities/code/CodePage')).CodePage,
);

/** What stands beside the stage, of all that the link asks for. */
function besideOf({ link: { display }, host, visible }: Player): Beside {
  const { beside, predict } = display;
  if (showsCode(display, host.mode) || (beside === 'code' && !visible.solution)) return 'none';
  // On a slide, a picture takes the stage's place instead.
  return beside === 'picture' && (predict || host.slide) ? 'none' : beside;
}

/** A puzzle that fills the room it is given, under its rule, with at most one part beside it. */
export function FullWindow({ player }: { player: Player }): ReactNode {
  const { panel, host, link, run } = player;
  const { rule, question } = panel.puzzle.describe(run.setup);
  const beside = besideOf(player);
  const coding = showsCode(link.display, host.mode);
  // The table appears with the first finding, so that until then the stage has all the room.
  const finding =
    beside === 'none' &&
    activityOf(link.display) === 'guess' &&
    !link.display.predict &&
    !host.slide &&
    player.played.length > 0;
  const part = finding ? 'findings' : beside;
  const pictured = host.slide && link.display.beside === 'picture' && pictureOf(player);
  const presenting = host.mode === 'present';
  // The presenter's bar, an exercise and a slide's caption each ask the question themselves.
  const asks = !presenting && !link.display.predict && !host.slide;

  return (
    <>
      {presenting && <PresenterTools player={player} beside={beside} />}
      <h1 className="unseen">{panel.puzzle.title()}</h1>
      <p className={styles.rule} data-rule>
        {sentences(rule, asks && question)}
      </p>
      {coding ? (
        <CodePage player={player} />
      ) : (
        <div className={styles.window} data-beside={part === 'none' ? undefined : part}>
          <ActivityBox
            player={player}
            instead={pictured ? () => <Views player={player} alone /> : undefined}
          />
          {beside === 'setup' && <SetupBox player={player} />}
          {beside === 'code' && <Solution player={player} />}
          {beside === 'picture' && <Views player={player} />}
          {finding && <Findings player={player} />}
        </div>
      )}
    </>
  );
}
