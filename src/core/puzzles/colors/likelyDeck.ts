import { SEPARATOR } from '../../input/text';

/** The text before any punctuation other than a separator. */
const PLAIN = new RegExp(`^([^\\p{P}<>]|${SEPARATOR.source})*`, 'u');

/**
 * The deck that was probably meant, if a text looks like a typing slip, such as “01112.” with its
 * period. Punctuation and long numbers are valid labels, so this is only a suggestion.
 */
export function likelyDeck(text: string, labels: string[]): string | undefined {
  const plain = PLAIN.exec(text)?.[0] ?? '';
  const rest = text.slice(plain.length);
  const runTogether = labels.join('') === text;

  // 01112. and 01112&step=3 and red, blue, red.
  const stray = runTogether ? rest !== '' : /^[^\p{L}\d,]+$/u.test(rest);
  if (stray && /.\S$/su.test(plain) && !SEPARATOR.test(plain.slice(-1))) return plain;

  // 0120 323, but not 10 2 10 or 100 200 100
  const numbers = labels.filter((label) => /^\d+$/.test(label));
  const isRun = (number: string): boolean =>
    /^0\d/.test(number) || (number.length > 2 && new Set(labels).size === labels.length);
  if (labels.length > 1 && !SEPARATOR.test(text) && numbers.some(isRun)) return numbers.join('');

  // 01112, but not red,
  if (/^\d{3,},$/.test(text)) return labels[0];
  return undefined;
}
