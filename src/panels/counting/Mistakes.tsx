import { type ReactNode, useMemo } from 'react';
import { mistakeNotes } from '../../core/counting/mistakeNotes';
import { firstWrong, type Mistake, MISTAKES } from '../../core/counting/mistakes';
import { type CountFrame, type CountRun, playerName } from '../../core/counting/run';
import type { ViewProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { Chips, Columns, Hint, Inline, Listing, Stack, Verdict } from '../../ui/layout';

type Props = ViewProps<CountRun, CountFrame>;

function Explanation({
  run,
  seek,
  mistake,
  faulty,
}: Props & { mistake: Mistake; faulty: Int32Array }): ReactNode {
  const { setup, speakers } = run;
  const note = mistakeNotes(setup)[mistake];
  const wrong = useMemo(() => firstWrong(speakers, faulty), [speakers, faulty]);
  const clash = (number: number): string =>
    `${playerName(setup, faulty[number - 1])} instead of ${playerName(setup, speakers[number - 1])}`;

  return (
    <Stack>
      <p>{note.cause}</p>
      <Columns>
        <Stack>
          <Hint>The faulty code</Hint>
          <Listing label="Faulty code">{note.faulty}</Listing>
        </Stack>
        <Stack>
          <Hint>The fix</Hint>
          <Listing label="Fix">{note.fix}</Listing>
        </Stack>
      </Columns>
      <Verdict label="Effect" tone={wrong === undefined ? undefined : 'bad'}>
        {wrong === undefined
          ? 'With this set-up the mistake never shows: every number goes to the right player.'
          : `Its first wrong number is ${wrong}, which goes to ${clash(wrong)}. ${
              faulty.at(-1) === speakers.at(-1)
                ? `Yet its final answer is right, by luck: ${playerName(setup, speakers[setup.to - 1])} says ${setup.to}.`
                : `It gives ${setup.to} to ${clash(setup.to)}.`
            }`}
      </Verdict>
      {wrong !== undefined && (
        <Inline>
          <Button onClick={() => seek(wrong)}>Go to the first wrong number</Button>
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
      <Chips label="Mistakes">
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
          Choose a mistake to see it play beside the right game. Choose it again to put it away.
        </Hint>
      )}
    </Stack>
  );
}
