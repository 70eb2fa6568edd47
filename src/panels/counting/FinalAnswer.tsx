import { type ReactNode, useMemo } from 'react';
import { parseInteger } from '../../core/input/number';
import { t } from '../../core/messages/t';
import { fail, ok, type Parsed } from '../../core/parsed';
import { type AnswerDiagnosis, diagnose } from '../../core/puzzles/counting/check/diagnose';
import { describeCandidates } from '../../core/puzzles/counting/check/report';
import type { CountSetup } from '../../core/puzzles/counting/run';
import { seatNumber, seatsNamed } from '../../core/puzzles/counting/seats';
import { quoted, sentences } from '../../core/words';
import { Field } from '../../ui/Field';
import { Stack, Verdict } from '../../ui/layout';
import { type Entries, defineStore, useStoredEntry } from '../../ui/memory';

/** The seats typed for each number, under the game and the final answer that they go with. */
const typedSeats = defineStore<Entries<Record<number, string | undefined>>>([]);

/** The seats that a text may mean. A faulty program can print any number, such as 0 or −1. */
function readSeats({ names }: CountSetup, typed: string): Parsed<number[]> {
  const named = seatsNamed(names, typed);
  if (named.length > 0) return ok(named);
  const seat = parseInteger(seatNumber(typed));
  if (seat.ok) return ok([Number(seat.value)]);
  return fail(
    names.length > 0
      ? t('Nobody here is called {name}. Type the name or the seat that your program prints.', {
          name: quoted(typed),
        })
      : sentences(seat.error, t('Type the seat that your program prints.')),
  );
}

/** Given only a final answer, narrows down the program by asking who says a few test numbers. */
export function FinalAnswer({ setup, output }: { setup: CountSetup; output: string }): ReactNode {
  // An answer alone is short, and a long count would hold the page up.
  const examined = useMemo(
    () => (output.length <= 1_000 && setup.to <= 20_000 ? diagnose(setup, output) : undefined),
    [setup, output],
  );
  return (
    examined?.ok &&
    examined.value.kind === 'final' && <Questions setup={setup} diagnosis={examined.value} />
  );
}

function Questions({
  setup,
  diagnosis,
}: {
  setup: CountSetup;
  diagnosis: AnswerDiagnosis;
}): ReactNode {
  const [typed = {}, setTyped] = useStoredEntry(
    typedSeats,
    JSON.stringify([setup, diagnosis.printed]),
    1,
  );
  const answers = diagnosis.testNumbers.map((number) => ({
    number,
    parsed: typed[number] ? readSeats(setup, typed[number]) : undefined,
  }));
  const candidates = diagnosis.candidates.filter(({ seats }) =>
    answers.every(({ parsed }, index) => !parsed?.ok || parsed.value.includes(seats[index])),
  );
  const isNarrowed = answers.some(({ parsed }) => parsed?.ok);
  const mayBeRight = candidates.some(({ fault }) => !fault);
  const tone = mayBeRight ? (candidates.length === 1 ? 'good' : undefined) : 'bad';

  return (
    <Stack>
      {answers.map(({ number, parsed }) => (
        <Field
          key={number}
          label={t('Who says {number} in your program?', { number })}
          question
          value={typed[number] ?? ''}
          onChange={(text) => setTyped({ ...typed, [number]: text })}
          error={parsed?.ok === false ? parsed.error : undefined}
        />
      ))}
      {isNarrowed && (
        <Verdict label={t('Common mistakes')} tone={tone}>
          {describeCandidates(setup, candidates)}
        </Verdict>
      )}
    </Stack>
  );
}
