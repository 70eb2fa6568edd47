import type { ReactNode } from 'react';
import { applyFormula } from '../../core/throwing/remaining';
import { grouped } from '../../core/words';
import { Hint } from '../../ui/layout';
import styles from './Binary.module.css';

/** A huge number breaks between its groups of digits. */
const Decimal = ({ value }: { value: bigint }): ReactNode => (
  <span>
    ={' '}
    {grouped(value)
      .split(/(?<=,)/)
      .flatMap((group, index) => [group, <wbr key={index} />])}
  </span>
);

/** The formula in binary, where it is a shift of the digits. */
export function Binary({
  pattern,
  n,
  large,
}: {
  pattern: 'DU' | 'UD';
  n: bigint;
  large?: boolean;
}): ReactNode {
  const { power, excess, remaining } = applyFormula(pattern, n);
  const rest = n.toString(2).slice(1);
  const staysPut = pattern === 'DU' && excess === 0n;
  const cards = (
    <>
      <mark>1</mark>
      {rest}
    </>
  );
  const sum = `2 × (${grouped(n)} − ${grouped(power)})${pattern === 'UD' ? ' + 1' : ''}`;

  return (
    <>
      <dl className={styles.binary} data-large={large}>
        <dt>cards</dt>
        <dd>
          <code>{cards}</code> <Decimal value={n} />
        </dd>
        <dt>remaining</dt>
        <dd>
          <code>
            {staysPut ? (
              cards
            ) : (
              <>
                {rest}
                <mark>{pattern === 'UD' ? 1 : 0}</mark>
              </>
            )}
          </code>{' '}
          <Decimal value={remaining} />
        </dd>
      </dl>
      <Hint>
        {staysPut
          ? 'A power of 2 keeps its bottom card.'
          : `In binary, ${pattern === 'UD' ? 'move the leading 1 to the end' : 'drop the leading 1 and add a 0 at the end'}: that is ${sum}.`}
      </Hint>
    </>
  );
}
