import { useMemo } from 'react';
import { activityOf } from '../core/links/activity';
import { changeSetup } from '../core/links/change';
import { withDisplay } from '../core/links/link';
import type { Frame, Moment, Run } from '../core/puzzles/puzzle';
import { type Progress, visibilityOf } from '../core/puzzles/visibility';
import type { Values } from '../core/setups/param';
import { useLoaded } from '../ui/Lazy';
import { useResettingFlag } from '../ui/useResettingFlag';
import type { PuzzleHost } from './host';
import type { Panel, PanelChange } from './panel';
import { type Round, useRound } from './rounds';
import type { Snapshot } from './snapshot';
import { type Flight, useFlight } from './stage/useFlight';
import { type Playback, usePlayback } from './transport/usePlayback';

/** A puzzle in play. Its `frame` is the one to put into words: in a flight, the one of that move. */
export interface Player extends Snapshot, Moment {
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

/** `exercise` is given while every move is asked. Its step then leads in place of the link's. */
export function usePlayer(
  panel: Panel,
  host: PuzzleHost,
  run: Run,
  exercise?: Progress & { guessed?: boolean },
  { plain, waitsForRun }: Pick<Snapshot, 'plain' | 'waitsForRun'> = {},
): Player {
  const { puzzle } = panel;
  const { link, mode } = host;
  const playback = usePlayback(host, run, waitsForRun);
  const { step } = exercise ?? playback;
  const flight = useFlight(
    run,
    step,
    exercise ? 1 : playback.speed,
    playback.playing,
    panel.flightBetween,
  );
  const narrated = flight?.narrated ?? step;
  const destination = useMemo(() => puzzle.frameAt(run, step), [puzzle, run, step]);
  const frame = useMemo(
    () => (narrated === destination.step ? destination : puzzle.frameAt(run, narrated)),
    [puzzle, run, narrated, destination],
  );

  const solving = run.setup !== link.setup;
  const [revealed, reveal] = useResettingFlag(run, mode, activityOf(link.display));
  const visible = visibilityOf(puzzle, run, link.display, mode, {
    ...exercise,
    step: narrated,
    revealed,
  });

  const round = useRound(puzzle, run);
  const played = useMemo(() => round.played.map(({ setup }) => setup), [round.played]);
  const { guess } = round;
  const marked = guess && activityOf(link.display) === 'guess' && (!exercise || exercise.guessed);
  // The part that asked the question also names its answers.
  const quiz = useLoaded(marked ? (exercise ? panel.quiz : panel.levels) : undefined)?.quiz;
  const question = useMemo(() => quiz?.outcome(run), [quiz, run]);
  const tag = guess &&
    question && {
      name: question.name(guess.pick),
      answer: question.typedOnly ? undefined : guess.pick,
    };

  return {
    panel,
    link,
    run,
    step,
    visible,
    played,
    tag,
    plain,
    waitsForRun,
    round,
    host,
    playback,
    frame,
    destination,
    flight,
    solving,
    ended: frame.step === run.lastStep && !solving,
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
