import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { ACTIVITIES, withActivity } from '../../core/links/activity';
import { makeLink } from '../../core/links/change';
import type { PuzzleLink } from '../../core/links/link';
import { readLink } from '../../core/links/readLink';
import { isPuzzleLink } from '../../core/links/routes';
import { panels } from '../../panels/registry';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import type { Panel } from '../../player/panel';
import { ShownStage } from '../../player/stage/ShownStage';
import { everyFrame } from '../../ui/clock';
import { Lazy } from '../../ui/Lazy';
import styles from './FrontPage.module.css';
import type { ShownPuzzle } from './shown';

const STEP_SECONDS = 1.8;

interface DemoProps {
  playing: boolean;
  /** When in each step's time it moves, from 0 to 1. The puzzles take turns, which is calmer. */
  turn: number;
}

function Demo({
  panel,
  link,
  playing,
  turn,
}: DemoProps & { panel: Panel; link: PuzzleLink }): ReactNode {
  const run = useMemo(() => panel.puzzle.solve(link.setup), [panel, link]);
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (!playing) return undefined;
    let due = (1 - turn) * 0.7;
    return everyFrame((seconds) => {
      due += Math.min(seconds, 0.1) / STEP_SECONDS;
      if (due >= 1) setStep((now) => (now + 1) % (link.display.until + 1));
      due %= 1;
    });
  }, [playing, turn, link]);
  return <ShownStage {...{ panel, link, run, step }} className={styles.stage} />;
}

export function PuzzleCard({
  demo,
  rule,
  firstGuess,
  open,
  ...timing
}: ShownPuzzle & DemoProps & { open: Host['open'] }): ReactNode {
  const [link] = useState(() => readLink(demo).link);
  if (!isPuzzleLink(link)) return null;
  const { page } = link;

  return (
    <li>
      <div className={styles.table}>
        <Lazy part={panels[page.id]}>
          {({ panel }) => <Demo {...{ panel, link, ...timing }} />}
        </Lazy>
      </div>
      <h2>{page.title()}</h2>
      <p>{rule()}</p>
      <nav aria-label={page.title()}>
        {ACTIVITIES.map(([id, name]) => (
          <HostLink
            key={id}
            open={open}
            to={id === 'guess' ? readLink(firstGuess).link : withActivity(makeLink(page), id)}
          >
            {name()}
          </HostLink>
        ))}
      </nav>
    </li>
  );
}
