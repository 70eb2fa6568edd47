import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { counting } from '../../core/puzzles/counting/puzzle';
import { type CountRun, playerTitle } from '../../core/puzzles/counting/run';
import { definePanel } from '../../player/panel';
import { Figure, Figures } from '../../ui/layout';
import { lazyComponent } from '../../ui/Lazy';
import { Mistakes } from './Mistakes';
import { scene } from './scene';
import { SpeakerChart } from './SpeakerChart';

const FinalAnswer = lazyComponent(async () => (await import('./FinalAnswer')).FinalAnswer);

function Result({ run: { setup, speakers, mistakeSpeakers } }: { run: CountRun }): ReactNode {
  const [right, faulty] = [speakers[setup.to - 1], mistakeSpeakers?.[setup.to - 1]];
  const player = (seat: number): ReactNode => (
    <bdi translate={setup.names[seat - 1] ? 'no' : undefined}>{playerTitle(setup, seat)}</bdi>
  );
  // Translators: a caption under a player's name or number. It may be a label, like “who says 100”.
  const says = t('says {number}', { number: setup.to });
  return (
    <Figures>
      <Figure caption={says}>{player(right)}</Figure>
      {faulty !== undefined && (
        <Figure
          caption={faulty === right ? t('with the mistake too') : t('with the mistake')}
          plain
        >
          {player(faulty)}
        </Figure>
      )}
    </Figures>
  );
}

export const panel = definePanel(counting, {
  showcase: {
    rule: () => t('Count around the circle. Sevens reverse and elevens skip. Who says 100?'),
    demo: {},
    steps: 6,
  },
  scene,
  // The program's turns so far are shown as a pasted output is: on a table of their own.
  traceScene({ now, tracked, right }, options) {
    const seats = [NaN];
    for (const { step, turn } of tracked.moves)
      if (step <= now.step && turn && turn.number >= 1 && turn.number <= right.run.lastStep)
        seats[turn.number - 1] = turn.seat ?? NaN;
    const run = { ...right.run, setup: { ...right.run.setup, printed: { first: 1, seats } } };
    return { ...scene({ ...right, run }, options), move: undefined };
  },
  isTraceTall: true,
  // Two tables, or a whole class round one.
  isTall: ({ setup }) =>
    setup.mistake !== 'none' || setup.printed.seats.length > 0 || setup.names.length > 22,
  Result,
  views: {
    chart: {
      label: () => t('Who says what'),
      View: SpeakerChart,
      still: true,
      worksWithoutAnswer: true,
    },
    mistakes: {
      label: () => t('Common mistakes'),
      View: Mistakes,
      onStage: true,
      appliesTo: ({ lastStep }) => lastStep > 1,
    },
  },
  OutputQuestions: FinalAnswer,
  examples: [
    { label: () => t('Classic'), deal: (open, { names }) => open({ names }) },
    {
      label: () => t('Sevens', {}, 'example'),
      deal: (open, { names }) => open({ names, players: 6, to: 80, skip: 0, digits: true }),
    },
    {
      label: () => t('Short', {}, 'example'),
      deal: (open, { names }) => open({ names, players: 5, to: 20, reverse: 4, skip: 5 }),
    },
    { label: () => t('Crowd', {}, 'example'), deal: (open) => open({ players: 1337, to: 10_000 }) },
  ],
});
