import type { ReactNode } from 'react';
import type { PuzzleLink } from '../../core/links/link';
import type { Run } from '../../core/puzzles/puzzle';
import { useSize } from '../../ui/useSize';
import type { PuzzleHost } from '../host';
import type { Panel } from '../panel';
import { usePlayer } from '../usePlayer';
import { Stage } from './Stage';

interface Props {
  panel: Panel;
  link: PuzzleLink;
  run: Run;
  step: number;
  className: string;
}

const ignore = (): void => {};

/** A stage without controls, as on the front page. A change of `step` by one is animated. */
export function ReadOnlyStage({ panel, link, run, step, className }: Props): ReactNode {
  const host: PuzzleHost = {
    link,
    faults: [],
    typed: {},
    mode: 'embed',
    saves: false,
    update: ignore,
    open: ignore,
    onward: (next) => next,
  };
  const player = usePlayer({ panel, host, run }, { progress: { step } });
  const [measure, size] = useSize();
  return (
    <div ref={measure} className={className} aria-hidden>
      {size && <Stage player={player} size={size} />}
    </div>
  );
}
