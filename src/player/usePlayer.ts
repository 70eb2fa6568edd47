import { useEffect, useMemo, useState } from 'react';
import { changeSetup, makeLink } from '../core/links/change';
import { withDisplay, writeLink } from '../core/links/link';
import type { Values } from '../core/setups/param';
import type { Frame, Moment, Run } from '../core/puzzles/puzzle';
import type { Host } from './host';
import type { Panel, ViewProps } from './panel';
import { type Flight, useFlight } from './stage/useFlight';
import type { Playback } from './transport/usePlayback';

/** How far Predict has got. It leads the stage in place of the link's step. */
export interface Lead {
  step: number;
  /** The first step whose coming move is still to be asked. */
  hiddenFrom: number;
  /** Whether every move has been answered. */
  complete: boolean;
}

/** A puzzle in play. Its `frame` is the one to put into words: in a flight, the one of that move. */
export interface Player extends Moment {
  panel: Panel;
  host: Host;
  playback: Playback;
  /** Where the cards are, or are flying to. */
  destination: Frame;
  flight?: Flight;
  /** Whether `run` is the last good one while a worker solves the link's set-up. */
  solving: boolean;
  /** What is hidden at this moment. */
  hides: { answer: boolean; move: (frame: Frame) => boolean };
  hiding: ViewProps['hiding'];
  stage: ViewProps['stage'];
  staged?: Run;
  /** Whether the viewer has asked for this run's hidden answer. */
  asked: boolean;
  ask: (asked: boolean) => void;
  /** Opens a changed set-up, or returns why it is refused. */
  change: (setup: Values, step?: number, base?: Values) => string | undefined;
}

/** The set-ups that were played to the end with their answer hidden, by puzzle and link. */
const playedOut = new Map<Panel, Map<string, Values>>();

export function usePlayer(
  panel: Panel,
  host: Host,
  run: Run,
  playback: Playback,
  lead?: Lead,
): Player {
  const { puzzle } = panel;
  const { link, policy, open } = host;
  const { step } = lead ?? playback;
  const flight = useFlight(run, step, lead ? 1 : playback.speed, playback.playing);
  const narrated = flight?.narrated ?? step;
  const destination = useMemo(() => puzzle.frameAt(run, step), [puzzle, run, step]);
  const frame = useMemo(
    () => (narrated === destination.step ? destination : puzzle.frameAt(run, narrated)),
    [puzzle, run, narrated, destination],
  );

  // Holding the run rather than a flag hides the answer again for “what about 16 cards?”.
  const [askedFor, setAskedFor] = useState<Run>();
  const asked = askedFor === run;
  const [lent, lend] = useState<{ run?: Run; view: string }>();
  const { view } = link.display;
  const solving = run.setup !== link.setup;
  const ended = narrated === run.lastStep && !solving;
  const hidesAnswer = lead ? !lead.complete : policy.answer === 'hidden' && !ended && !asked;

  useEffect(() => {
    if (!ended || policy.answer !== 'hidden') return;
    const key = writeLink(makeLink(puzzle, run.setup));
    playedOut.set(panel, new Map(playedOut.get(panel)).set(key, run.setup));
  }, [ended, policy.answer, panel, puzzle, run]);

  return {
    panel,
    host,
    playback,
    run,
    frame,
    destination,
    flight,
    solving,
    asked,
    hides: { answer: hidesAnswer, move: (at) => lead !== undefined && at.step >= lead.hiddenFrom },
    hiding:
      policy.discreet || (policy.presenting && hidesAnswer)
        ? { answer: hidesAnswer, played: [...(playedOut.get(panel)?.values() ?? [])] }
        : undefined,
    stage: (copy) => lend({ run: copy, view }),
    staged: lent?.view === view && lent.run?.setup === run.setup ? lent.run : undefined,
    ask: (now) => setAskedFor(now ? run : undefined),
    change(setup, at = 0, base) {
      const changed = changeSetup(link, setup, base);
      if (!changed.ok) return changed.error;
      open(withDisplay(changed.value, { step: at }));
      return undefined;
    },
  };
}
