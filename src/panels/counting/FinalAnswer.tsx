import { type ReactNode, useState } from 'react';
import type { Cause, Lineup } from '../../core/counting/diagnose';
import { citeMistake } from '../../core/counting/mistakeNotes';
import type { CountSetup } from '../../core/counting/run';
import { parseInteger } from '../../core/input/number';
import { listed } from '../../core/words';
import { Field } from '../../ui/Field';
import { Stack, Verdict } from '../../ui/layout';

/** Given only a final answer, narrows down the program by asking who says a few telling numbers. */
export function FinalAnswer({ setup, lineup }: { setup: CountSetup; lineup: Lineup }): ReactNode {
  const { printed: seat, right, telling, suspects } = lineup;
  const [typed, setTyped] = useState<Record<number, string | undefined>>({});
  const answers = telling.map((number) => ({
    number,
    parsed: typed[number] ? parseInteger(typed[number]) : undefined,
  }));
  const fitting = suspects
    .filter(({ seats }) =>
      answers.every(({ parsed }, index) => !parsed?.ok || Number(parsed.value) === seats[index]),
    )
    .map(({ cause }) => cause);
  const cleared = fitting.length === 1 && fitting[0] === 'none';

  function name(cause: Cause): string {
    if (cause === 'none') return 'a right program';
    return cause === 'from-zero' ? 'seats counted from 0' : citeMistake(setup, cause);
  }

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
          question
          value={typed[number] ?? ''}
          onChange={(text) => setTyped({ ...typed, [number]: text })}
          error={parsed?.ok === false ? `${parsed.error} Type the seat that it prints.` : undefined}
        />
      ))}
    </Stack>
  );
}
