/** Groups thousands with commas, the same in every locale. */
export const grouped = (value: number | bigint): string =>
  String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number | bigint, noun: string): string =>
  `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Record<string, string | undefined> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (count: number): string =>
  grouped(count) + (ENDINGS[ORDINALS.select(count)] ?? 'th');

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function listed(items: readonly string[], joint: 'and' | 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** Quotes a user's text inside a one-line message, which a long paste must not swamp. */
export function quoted(text: string): string {
  const characters = Array.from(text.slice(0, 100).replace(/[\s\p{Cc}]+/gu, ' '));
  return `“${characters.slice(0, 30).join('')}${characters.length > 30 ? '…' : ''}”`;
}

/** A list of any length in a few words: its start, an ellipsis and its end. */
export function abridged(
  values: Int32Array,
  most: number,
  show: (value: number) => string | number = String,
  joint = ', ',
): string {
  const join = (part: Int32Array): string => Array.from(part, show).join(joint);
  if (values.length <= most) return join(values);
  return `${join(values.subarray(0, most - 3))}${joint}… ${join(values.subarray(-2))}`;
}
