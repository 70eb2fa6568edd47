import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { MAIN_ACTIVITIES } from '../../core/links/activity';
import { makeLink } from '../../core/links/change';
import { HostLink } from '../../player/HostLink';
import type { Panel } from '../../player/panel';
import { ReadOnlyStage } from '../../player/stage/ReadOnlyStage';
import { everyFrame } from '../../ui/clock';
import styles from './FrontPage.module.css';

const STEP_SECONDS = 1.8;

interface DemoProps {
  panel: Panel;
  playing: boolean;
  /** The animation's phase, from 0 to 1, so that the puzzles do not all move at once. */
  phase: number;
}

function Demo({ panel, playing, phase }: DemoProps): ReactNode {
  const { puzzle, showcase } = panel;
  const link = useMemo(() => makeLink(puzzle, showcase.demo), [puzzle, showcase]);
  const run = useMemo(() => puzzle.solve(link.setup), [puzzle, link]);
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (!playing) return undefined;
    let due = (1 - phase) * 0.7;
    return everyFrame((seconds) => {
      due += Math.min(seconds, 0.1) / STEP_SECONDS;
      if (due >= 1) setStep((now) => (now + 1) % (showcase.steps + 1));
      due %= 1;
    });
  }, [playing, phase, showcase]);
  return <ReadOnlyStage {...{ panel, link, run, step }} className={styles.stage} />;
}

export function PuzzleCard(demo: DemoProps): ReactNode {
  const { puzzle: page, showcase } = demo.panel;
  return (
    <li>
      <div className={styles.table}>
        <Demo {...demo} />
      </div>
      <h2>{page.title()}</h2>
      <p>{showcase.rule()}</p>
      <nav aria-label={page.title()}>
        {MAIN_ACTIVITIES.map(([id, name]) => (
          <HostLink
            key={id}
            to={makeLink(page, id === 'guess' ? page.levels.first : {}, { activity: id })}
          >
            {name()}
          </HostLink>
        ))}
      </nav>
    </li>
  );
}
