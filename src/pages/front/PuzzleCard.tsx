import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { MAIN_ACTIVITIES } from '../../core/links/activity';
import { makeLink } from '../../core/links/change';
import { HostLink } from '../../player/HostLink';
import type { Panel } from '../../player/panel';
import { Stage } from '../../player/stage/Stage';
import { useSidePlayer } from '../../player/useSidePlayer';
import { buttonClass } from '../../ui/Button';
import { atRate } from '../../ui/clock';
import { useSize } from '../../ui/useSize';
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
  const player = useSidePlayer(panel, () => makeLink(puzzle, showcase.demo));
  const [measure, size] = useSize();
  const advance = useEffectEvent(() =>
    player.playback.seek((player.step + 1) % (showcase.steps + 1)),
  );
  useEffect(() => {
    if (!playing) return undefined;
    return atRate(1 / STEP_SECONDS, () => advance(), (1 - phase) * 0.7);
  }, [playing, phase]);
  return (
    <div ref={measure} className={styles.table} aria-hidden>
      {size && <Stage player={player} size={size} />}
    </div>
  );
}

export function PuzzleCard(demo: DemoProps): ReactNode {
  const { puzzle: page, showcase } = demo.panel;
  return (
    <li>
      <Demo {...demo} />
      <h2>{page.title()}</h2>
      <p>{showcase.rule()}</p>
      <nav aria-label={page.title()}>
        {MAIN_ACTIVITIES.map(([id, name]) => (
          <HostLink
            key={id}
            className={buttonClass(id === 'guess' ? 'solid' : 'outline')}
            to={makeLink(page, id === 'guess' ? page.levels.first : {}, { activity: id })}
          >
            {name()}
          </HostLink>
        ))}
      </nav>
    </li>
  );
}
