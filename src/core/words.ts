// The pieces that go into messages: lists, quotes, and several sentences as one text.
import { currentLocale, isolated, t } from './messages/t';

export { grouped } from './messages/t';

/** Joins the sentences that apply. Chinese and Japanese put no space after a full stop. */
export const sentences = (...all: (string | false | undefined)[]): string =>
  all
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');

export function listed(items: readonly string[], joint: 'and' | 'or'): string {
  // British English has no comma before the last item.
  const locale = currentLocale().replace(/^en$/, 'en-GB');
  const type = joint === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(locale, { type }).format(items.map((item) => isolated(item)));
}

/** Cards or seats in the order of the stage, which is left to right in every language. */
export const inOrder = (items: readonly (string | number)[], joint = ', '): string =>
  isolated(
    items.map((item) => (typeof item === 'string' ? isolated(item) : item)).join(joint),
    true,
  );

/** A formula, which runs left to right and keeps to one line. */
export const asFormula = (text: string): string => isolated(text.replaceAll(' ', '\u00a0'), true);

/** Quotes a user's text inside a one-line message, which a long paste must not swamp. */
export function quoted(typed: string): string {
  const characters = Array.from(typed.slice(0, 100).replace(/[\s\p{Cc}]+/gu, ' '));
  const text = `${characters.slice(0, 30).join('')}${characters.length > 30 ? '…' : ''}`;
  return t('“{text}”', { text });
}

/** A list of any length in a few words: its start, an ellipsis and its end. */
export function abridged(
  values: Int32Array,
  most: number,
  show: (value: number) => string | number = Number,
  joint = ', ',
): string {
  const join = (part: Int32Array): string => inOrder(Array.from(part, show), joint);
  if (values.length <= most) return join(values);
  return isolated(
    `${join(values.subarray(0, most - 3))}${joint}… ${join(values.subarray(-2))}`,
    true,
  );
}

/** Names, of which any that repeats has its place after it, as in Sam (3). */
export const distinctNames = (names: readonly string[]): string[] =>
  names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );
