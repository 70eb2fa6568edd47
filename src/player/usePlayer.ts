import { useMemo } from 'react';
import { mainActivity } from '../core/links/activity';
import { changeSetup } from '../core/links/change';
import { withDisplay } from '../core/links/link';
import type { Frame, Run } from '../core/puzzles/puzzle';
import { type Progress, visibilityOf } from '../core/puzzles/visibility';
import type { Values } from '../core/setups/param';
import { useLocalized } from '../ui/locale';
import { useResettingFlag } from '../ui/useResettingFlag';
import type { PuzzleHost } from './host';
import type { Panel, PanelChange } from './panel';
import { type Playable, playableRun } from './playable';
import { type Round, useRound } from './rounds';
import type { Snapshot } from './snapshot';
import { type Flight, useFlight } from './stage/useFlight';
import { type Playback, usePlayback } from './transport/usePlayback';

/** A puzzle in play. */
export interface Player extends Snapshot {
  /** The frame to put into words. While a card flies, it is the one that announces that move. */
  frame: Frame;
  host: PuzzleHost;
  playback: Playback;
  round: Round;
  /** Where the cards are, or are flying to. */
  destination: Frame;
  flight?: Flight;
  /** Whether `run` is the last good one while a worker solves the link's set-up. */
  solving: boolean;
  /** Whether the link's run is at its last step. */
  ended: boolean;
  /** Whether the viewer has asked for this run's hidden answer. */
  revealed: boolean;
  reveal: (revealed: boolean) => void;
  /** Opens a changed set-up, or returns why it is refused. */
  change: (setup: PanelChange, step?: number, base?: Values) => string | undefined;
}

/** A solved puzzle in its host, which is what every activity starts from. */
export interface Solved {
  panel: Panel;
  host: PuzzleHost;
  run: Run;
}

interface PlayerOptions {
  /** Plays in place of the run. Keep it stable. */
  playable?: Playable;
  /** Set by a caller that controls the step, as an exercise does. The link's step is ignored. */
  progress?: Progress & { guessed?: boolean };
}

export function usePlayer(
  { panel, host, run }: Solved,
  { playable: other, progress }: PlayerOptions = {},
): Player {
  const { puzzle } = panel;
  const { link, mode } = host;
  const playable = useMemo(() => other ?? playableRun(panel, run), [other, panel, run]);
  const solving = run.setup !== link.setup;
  const playback = usePlayback(host, playable, solving || progress !== undefined);
  const { step } = progress ?? playback;
  const flight = useFlight(
    playable,
    step,
    progress ? 1 : playback.speed,
    playback.playing,
    playable.flightBetween,
  );
  const narrated = flight?.narrated ?? step;
  const destination = useMemo(() => playable.frameAt(step), [playable, step]);
  const frame = useMemo(
    () => (narrated === destination.step ? destination : playable.frameAt(narrated)),
    [playable, narrated, destination],
  );

  const [revealed, reveal] = useResettingFlag(run, mode, mainActivity(link.display));
  const visible = visibilityOf(playable, link.display, mode, {
    ...progress,
    step: narrated,
    revealed,
  });

  const round = useRound(puzzle, run);
  // While a set-up is played again, its earlier result is left out, to hide the answer.
  const withheld = visible.answer ? undefined : round.link;
  const played = useMemo(
    () => round.played.filter((one) => one.link !== withheld).map(({ setup }) => setup),
    [round.played, withheld],
  );
  const { guess } = round;
  const isMarked =
    guess !== undefined &&
    mainActivity(link.display) === 'guess' &&
    (!progress || progress.guessed);
  const question = useLocalized(
    () => (isMarked ? puzzle.quiz.outcome(run) : undefined),
    [isMarked, puzzle, run],
  );
  const tag = guess &&
    question && {
      name: question.name(guess.pick),
      answer: question.typedOnly ? undefined : guess.pick,
    };

  return {
    panel,
    link,
    run,
    playable,
    step,
    visible,
    played,
    tag,
    round,
    host,
    playback,
    frame,
    destination,
    flight,
    solving,
    ended: frame.step === playable.lastStep && !solving,
    revealed,
    reveal,
    change(setup, at = 0, base) {
      const changed = changeSetup(link, setup, base);
      if (!changed.ok) return changed.error;
      host.open(withDisplay(changed.value, { step: at }));
      return undefined;
    },
  };
}
