import { t } from '../../messages/t';

export type Rules = {
  players: number;
  to: number;
  /** The number that triggers each rule, or 0 when the rule is off. */
  reverse: number;
  skip: number;
  /** Whether a rule also fires on a number that contains its digits. */
  digits: boolean;
};

/** 1 is clockwise, toward the higher seats. */
export type Direction = 1 | -1;

const fires = (rule: number, number: number, digits: boolean): boolean =>
  rule > 0 && (number % rule === 0 || (digits && String(number).includes(String(rule))));

export const reverses = (rules: Rules, number: number): boolean =>
  fires(rules.reverse, number, rules.digits);

export const skips = (rules: Rules, number: number): boolean =>
  fires(rules.skip, number, rules.digits);

/** Why a number is special, as a whole sentence: “77 is a multiple of 7 and of 11.” */
export function reasonFor(rules: Rules, number: number): string | undefined {
  // Before the first number, nothing has been said that could set off a rule.
  const fired = [...new Set([rules.reverse, rules.skip])].filter(
    (rule) => number > 0 && fires(rule, number, rules.digits),
  );
  if (fired.length === 0) return undefined;
  const divisors = fired.filter((rule) => number % rule === 0);
  const [a, b] = new Set([...divisors, ...fired]);
  if (fired.length === 1) {
    if (divisors.length === 1) return t('{number} is a multiple of {a}.', { number, a });
    // Translators: in its digits, as 17 contains 7.
    return t('{number} contains {a}.', { number, a });
  }
  if (divisors.length === 2)
    return t('{number} is a multiple of {a} and of {b}.', { number, a, b });
  return divisors.length === 1
    ? t('{number} is a multiple of {a} and contains {b}.', { number, a, b })
    : t('{number} contains {a} and {b}.', { number, a, b });
}

/** For a cell or a caption. */
export const nameDirection = (direction: Direction): string =>
  direction > 0 ? t('clockwise') : t('counterclockwise');
