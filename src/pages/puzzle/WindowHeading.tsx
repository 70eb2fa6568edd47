import type { ReactNode } from 'react';
import { PresenterTools } from '../../classroom/present/PresenterTools';
import type { Beside } from '../../core/links/display';
import { sentences } from '../../core/words';
import type { Player } from '../../player/usePlayer';
import styles from './FullWindow.module.css';

/** What stands over a puzzle that fills the window: its rule, under the presenter's bar if any. */
export function WindowHeading({ player, beside }: { player: Player; beside: Beside }): ReactNode {
  const { host, link, run } = player;
  const { rule, question } = link.page.describe(run.setup);
  const presenting = host.mode === 'present';
  // The presenter's bar, an exercise and a slide's caption each ask the question themselves.
  const asks = !presenting && link.display.activity !== 'everyMove' && !host.slide;
  return (
    <>
      {presenting && <PresenterTools player={player} beside={beside} />}
      <h1 className="unseen">{link.page.title()}</h1>
      <p className={styles.rule} data-rule>
        {sentences(rule, asks && question)}
      </p>
    </>
  );
}
