export interface Rules {
  players: number;
  to: number;
  /** The number that triggers each rule, or 0 when the rule is off. */
  reverse: number;
  skip: number;
  /** Whether a rule also fires on a number that contains its digits. */
  digits: boolean;
}

/** 1 is clockwise, toward the higher seats. */
export type Direction = 1 | -1;

const fires = (rule: number, number: number, digits: boolean): boolean =>
  rule > 0 && (number % rule === 0 || (digits && String(number).includes(String(rule))));

export const reverses = (rules: Rules, number: number): boolean =>
  fires(rules.reverse, number, rules.digits);

export const skips = (rules: Rules, number: number): boolean =>
  fires(rules.skip, number, rules.digits);

/** Why a number is special, as in “77 is a multiple of 7 and of 11”. */
export function reasonFor(rules: Rules, number: number): string | undefined {
  // Before the first number, nothing has been said that could set off a rule.
  const fired = [...new Set([rules.reverse, rules.skip])].filter(
    (rule) => number > 0 && fires(rule, number, rules.digits),
  );
  const divisors = fired.filter((rule) => number % rule === 0);
  const reasons = [
    ...(divisors.length > 0 ? [`is a multiple of ${divisors.join(' and of ')}`] : []),
    ...fired.filter((rule) => !divisors.includes(rule)).map((rule) => `contains ${rule}`),
  ];
  return reasons.length > 0 ? `${number} ${reasons.join(' and ')}` : undefined;
}

export const nameDirection = (direction: Direction): string =>
  direction > 0 ? 'clockwise' : 'counterclockwise';
