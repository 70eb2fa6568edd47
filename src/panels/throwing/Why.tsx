import type { ReactNode } from 'react';
import { parseInteger } from '../../core/input/number';
import { t } from '../../core/messages/t';
import { fail, ok, type Parsed } from '../../core/parsed';
import { labelOf, nameOf } from '../../core/puzzles/throwing/labels';
import { applyFormula, halvingName } from '../../core/puzzles/throwing/remaining';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import { asFormula, grouped, sentences } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Columns, Hint, Inline, Stack } from '../../ui/layout';
import { useStoredText } from '../../ui/memory';
import { useValidValue } from '../../ui/useValidValue';
import { Binary } from './Binary';

const LARGEST = 10n ** 100n;

function parseSize(typed: string): Parsed<bigint> {
  const size = parseInteger(typed);
  if (size.ok && size.value >= 1n && size.value <= LARGEST) return size;
  return fail(sentences(!size.ok && size.error, t('Use a whole number from 1 to 1e100.')));
}

/** How a deck of n comes down to a power of 2. */
function shrinking(name: 'DU' | 'UD', n: number): string {
  const formula = applyFormula(name, BigInt(n));
  const [power, rounds, place] = [formula.power, formula.excess, formula.remaining].map(Number);
  if (rounds === 0) return t('{n, number} is such a size.', { n });
  const sum = asFormula(`${grouped(n)} = ${grouped(power)} + ${grouped(rounds)}`);
  return name === 'DU'
    ? t(
        'Here {sum}. After {rounds, plural, one {# round} other {# rounds}} the deck is down to {power, number}, and the card that began in place {place, number} is at the bottom.',
        { sum, rounds, power, place },
      )
    : t(
        'Here {sum}. After {rounds, plural, one {# round} other {# rounds}} the deck is down to {power, number}, and the card that began in place {place, number} is on top.',
        { sum, rounds, power, place },
      );
}

type Props = ViewProps<ThrowRun, ThrowFrame>;

function Argument({ run, frame, seek, name }: Props & { name: 'DU' | 'UD' }): ReactNode {
  const { n } = run.setup;
  const power = Number(applyFormula(name, BigInt(n)).power);
  const count = frame.deck.length;

  return (
    <Stack>
      <p>
        {sentences(
          name === 'DU'
            ? t(
                'When the deck is a power of 2, each pass halves it and spares the bottom card, so that card remains.',
              )
            : t(
                'When the deck is a power of 2, each pass halves it and spares the top card, so that card remains.',
              ),
          shrinking(name, n),
        )}
      </p>
      <Hint>
        {sentences(
          count > power
            ? t(
                'Now the deck has {count, plural, one {# card} other {# cards}}, {extra, number} more than {power, number}.',
                { count, extra: count - power, power },
              )
            : t('Now the deck has {count, plural, one {# card} other {# cards}}.', { count }),
          t('The card that will remain ({card}) is in place {place, number}.', {
            card: nameOf(labelOf(run, run.remaining)),
            place: frame.deck.indexOf(run.remaining) + 1,
          }),
        )}
      </Hint>
      <Inline>
        <Button onClick={() => seek(2 * (n - power))}>
          {t('Go to {count, plural, one {# card} other {# cards}}', { count: power })}
        </Button>
      </Inline>
    </Stack>
  );
}

/** The closed form, which exists for DU and UD alone. */
export function Why(props: Props): ReactNode {
  const { run, alone } = props;
  const [typed, setTyped] = useStoredText('any deck size');
  const parsed = typed.trim() === '' ? ok(undefined) : parseSize(typed);
  const [size, finish] = useValidValue<bigint | undefined>(parsed, undefined);
  const name = halvingName(run.pattern);

  if (!name) return null;
  if (alone) return <Binary pattern={name} n={BigInt(run.setup.n)} large />;
  return (
    <Columns>
      <Argument {...props} name={name} />
      <Stack>
        <Field
          label={t('Try any size')}
          placeholder={t('such as 1e30')}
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
