import type { ReactNode } from 'react';
import { parseInteger } from '../../core/input/number';
import { fail, ok, type Parsed } from '../../core/parsed';
import { labelOf } from '../../core/throwing/labels';
import { applyFormula, halvingName } from '../../core/throwing/remaining';
import type { ThrowFrame, ThrowRun } from '../../core/throwing/run';
import { grouped, plural } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Columns, Hint, Inline, Stack } from '../../ui/layout';
import { useKeptText } from '../../ui/memory';
import { useTyped } from '../../ui/useTyped';
import { Binary } from './Binary';

const LARGEST = 10n ** 100n;
const ALLOWED = 'Use a whole number from 1 to 1e100.';

function parseSize(typed: string): Parsed<bigint> {
  const size = parseInteger(typed);
  if (!size.ok) return fail(`${size.error} ${ALLOWED}`);
  return size.value >= 1n && size.value <= LARGEST
    ? size
    : fail(`That is out of range. ${ALLOWED}`);
}

type Props = ViewProps<ThrowRun, ThrowFrame>;

function Argument({ run, frame, seek, name }: Props & { name: 'DU' | 'UD' }): ReactNode {
  const { n, stacked } = run.setup;
  const { power, excess, remaining } = applyFormula(name, BigInt(n));
  const end = name === 'DU' ? 'bottom' : 'top';
  const rounds = plural(Number(excess), 'round');
  const toGo = frame.deck.length - Number(power);

  return (
    <Stack>
      <p>
        When the deck is a power of 2, each pass halves it and spares the {end} card, so that card
        remains.{' '}
        {excess === 0n
          ? `${grouped(n)} is such a size.`
          : `Here ${grouped(n)} = ${grouped(power)} + ${grouped(excess)}. After ${rounds} the deck is down to ${grouped(power)}, and the card that began in place ${grouped(remaining)} is ${name === 'DU' ? 'at the' : 'on'} ${end}.`}
      </p>
      <Hint>
        Now the deck has {plural(frame.deck.length, 'card')}
        {toGo > 0 ? `, ${grouped(toGo)} more than ${grouped(power)}` : ''}.{' '}
        {labelOf(run, run.remaining).title}
        {stacked && ', which was stacked in that place,'} is in place{' '}
        {grouped(frame.deck.indexOf(run.remaining) + 1)}.
      </Hint>
      <Inline>
        <Button
          onClick={() => seek(2 * Number(excess))}
        >{`Go to ${plural(Number(power), 'card')}`}</Button>
      </Inline>
    </Stack>
  );
}

/** The closed form, which exists for DU and UD alone. */
export function Why(props: Props): ReactNode {
  const { run, alone } = props;
  const [typed, setTyped] = useKeptText('any deck size');
  const parsed = typed.trim() === '' ? ok(undefined) : parseSize(typed);
  const [size, finish] = useTyped<bigint | undefined>(parsed, undefined);
  const name = halvingName(run.pattern);

  if (!name) return null;
  if (alone) return <Binary pattern={name} n={BigInt(run.setup.n)} large />;
  return (
    <Columns>
      <Argument {...props} name={name} />
      <Stack>
        <Field
          label="Try any size"
          placeholder="such as 1e30"
          value={typed}
          onChange={setTyped}
          onFinish={finish}
          error={parsed.ok ? undefined : parsed.error}
        />
        <Binary pattern={name} n={size ?? BigInt(run.setup.n)} />
      </Stack>
    </Columns>
  );
}
