import { Fragment, type ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { applyFormula } from '../../core/puzzles/throwing/remaining';
import { asFormula, grouped } from '../../core/words';
import { Hint } from '../../ui/layout';
import styles from './Binary.module.css';

/** A huge number breaks between its groups of digits. */
const Decimal = ({ value }: { value: bigint }): ReactNode => (
  <span>
    {` = ${grouped(value)}`.split(/(?<=\d\D)/).map((group, index) => (
      <Fragment key={index}>
        <span>{group}</span>
        <wbr />
      </Fragment>
    ))}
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
  const rest = <span>{n.toString(2).slice(1)}</span>;
  const staysPut = pattern === 'DU' && excess === 0n;
  const cards = (
    <>
      <mark>1</mark>
      {rest}
    </>
  );
  const sum = asFormula(`2 × (${grouped(n)} − ${grouped(power)})${pattern === 'UD' ? ' + 1' : ''}`);

  return (
    <>
      <dl className={styles.binary} data-large={large} dir="ltr">
        <dt>{t('cards')}</dt>
        <dd translate="no">
          <code>{cards}</code>
          <Decimal value={n} />
        </dd>
        <dt>{t('remaining')}</dt>
        <dd translate="no">
          <code>
            {staysPut ? (
              cards
            ) : (
              <>
                {rest}
                <mark>{pattern === 'UD' ? 1 : 0}</mark>
              </>
            )}
          </code>
          <Decimal value={remaining} />
        </dd>
      </dl>
      <Hint>
        {staysPut
          ? t('A power of 2 keeps its bottom card.')
          : pattern === 'UD'
            ? t('In binary, move the leading 1 to the end: that is {sum}.', { sum })
            : t('In binary, drop the leading 1 and add a 0 at the end: that is {sum}.', { sum })}
      </Hint>
    </>
  );
}
