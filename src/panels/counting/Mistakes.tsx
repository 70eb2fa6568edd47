import { type ReactNode, useMemo } from 'react';
import { t } from '../../core/messages/t';
import { mistakeNotes } from '../../core/puzzles/counting/mistakeNotes';
import { firstWrong, type Mistake, MISTAKES } from '../../core/puzzles/counting/mistakes';
import {
  type CountFrame,
  type CountRun,
  playerSays,
  seatText,
} from '../../core/puzzles/counting/run';
import { sentences } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { Chips, Columns, Hint, Inline, Listing, Stack, Verdict } from '../../ui/layout';

type Props = ViewProps<CountRun, CountFrame>;

/** Compares who says a number with and without a mistake. The faulty seat may not exist. */
function compareSpeakers(
  { setup: { names }, speakers }: CountRun,
  faulty: Int32Array,
  number: number,
): string {
  const [seat, rightSeat] = [seatText(faulty[number - 1]), speakers[number - 1]];
  const [name, rightName] = [names[faulty[number - 1] - 1], names[rightSeat - 1]];
  if (name)
    return t('It gives {number} to {name} instead of {rightName}.', { number, name, rightName });
  return rightName
    ? t('It gives {number} to player {seat} instead of {rightName}.', { number, seat, rightName })
    : t('It gives {number} to player {seat} instead of player {rightSeat}.', {
        number,
        seat,
        rightSeat,
      });
}

function effect(run: CountRun, faulty: Int32Array, wrong: number | undefined): string {
  if (wrong === undefined)
    return t('With this set-up the mistake never shows: every number goes to the right player.');
  const { to } = run.setup;
  const last = run.speakers[to - 1];
  return sentences(
    // Translators: “it” is a program with a mistake, here and in “It gives…”.
    t('Its first wrong number is {number}.', { number: wrong }),
    compareSpeakers(run, faulty, wrong),
    faulty[to - 1] === last
      ? sentences(t('Yet its final answer is right, by luck.'), playerSays(run.setup, last, to))
      : wrong < to && compareSpeakers(run, faulty, to),
  );
}

function Explanation({
  run,
  seek,
  mistake,
  faulty,
}: Props & { mistake: Mistake; faulty: Int32Array }): ReactNode {
  const { setup, speakers } = run;
  const note = mistakeNotes(setup)[mistake];
  const wrong = useMemo(() => firstWrong(speakers, faulty), [speakers, faulty]);

  return (
    <Stack>
      <p>{note.cause}</p>
      <Columns>
        <Stack>
          <Hint>{t('Faulty code')}</Hint>
          <Listing label={t('Faulty code')}>{note.faulty}</Listing>
        </Stack>
        <Stack>
          <Hint>{t('Fix', {}, 'noun')}</Hint>
          <Listing label={t('Fix', {}, 'noun')}>{note.fix}</Listing>
        </Stack>
      </Columns>
      <Verdict label={t('Effect')} tone={wrong === undefined ? undefined : 'bad'}>
        {effect(run, faulty, wrong)}
      </Verdict>
      {wrong !== undefined && (
        <Inline>
          <Button onClick={() => seek(wrong)}>{t('Go to the first wrong number')}</Button>
        </Inline>
      )}
    </Stack>
  );
}

export function Mistakes(props: Props): ReactNode {
  const { run, frame, change } = props;
  const { mistake } = run.setup;
  const notes = mistakeNotes(run.setup);
  return (
    <Stack>
      <Chips label={t('Mistakes')}>
        {MISTAKES.map((id) => (
          <Button
            key={id}
            look="chip"
            aria-pressed={id === mistake}
            onClick={() => change({ mistake: id === mistake ? 'none' : id }, frame.step, true)}
          >
            {notes[id].title}
          </Button>
        ))}
      </Chips>
      {mistake !== 'none' && run.mistakeSpeakers ? (
        <Explanation {...props} mistake={mistake} faulty={run.mistakeSpeakers} />
      ) : (
        <Hint>
          {t(
            'Choose a mistake to see it play beside the right game. Choose it again to put it away.',
          )}
        </Hint>
      )}
    </Stack>
  );
}
