import { type ReactNode, useMemo, useState } from 'react';
import { explainFinal, type Suspect } from '../../core/counting/diagnose';
import { mistakeNotes } from '../../core/counting/mistakeNotes';
import type { CountRun } from '../../core/counting/run';
import { parseInteger } from '../../core/input/number';
import { listed } from '../../core/words';
import { Field } from '../../ui/Field';
import { Stack, Verdict } from '../../ui/layout';

/** Given only a final answer, narrows down the program by asking who says a few telling numbers. */
export function FinalAnswer({ run, seat }: { run: CountRun; seat: number }): ReactNode {
  const { candidates, telling } = useMemo(() => explainFinal(run, seat), [run, seat]);
  const [typed, setTyped] = useState<Record<number, string | undefined>>({});
  const answers = telling.map((number) => ({
    number,
    parsed: typed[number] ? parseInteger(typed[number]) : undefined,
  }));
  const fitting = candidates.filter(({ speakers }) =>
    answers.every(
      ({ number, parsed }) => !parsed?.ok || Number(parsed.value) === speakers[number - 1],
    ),
  );

  const right = run.speakers[run.lastStep - 1];
  const name = ({ mistake, fromZero }: Suspect): string => {
    if (mistake !== 'none') return `“${mistakeNotes(run.setup)[mistake].title}” (${mistake})`;
    return fromZero ? 'seats counted from 0' : 'a right program';
  };
  const cleared = fitting.length === 1 && seat === right && fitting[0].mistake === 'none';

  return (
    <Stack>
      <Verdict tone={cleared ? 'good' : seat === right && fitting.length > 1 ? undefined : 'bad'}>
        {seat === right
          ? `The final answer ${seat} is right, but that alone is a weak test. `
          : `The final answer is ${right}, not ${seat}. `}
        {fitting.length === 0
          ? 'No known mistake fits. Paste the whole output to find the first wrong number.'
          : `It fits ${listed(fitting.map(name), 'or')}.`}
      </Verdict>
      {answers.map(({ number, parsed }) => (
        <Field
          key={number}
          label={`Who says ${number} in your program?`}
          value={typed[number] ?? ''}
          onChange={(text) => setTyped({ ...typed, [number]: text })}
          error={parsed?.ok === false ? `${parsed.error} Type the seat that it prints.` : undefined}
        />
      ))}
    </Stack>
  );
}
