import type { Detail } from '../../puzzles/checker';
import { grouped } from '../../words';

/** How many characters show before and after a difference, which fits a phone. */
const [BEFORE, AFTER] = [17, 9];

const visible = (text: string): string =>
  text
    .replaceAll(' ', '·')
    .replaceAll('\t', '⇥')
    .replace(/[\s\p{C}]/gu, '␣');

/** Two lines around the place where they part, with their white space made visible. */
export function showDifference(line: number, right?: string, yours?: string): Detail {
  let column = 0;
  while (right?.[column] !== undefined && right[column] === yours?.[column]) column++;
  const [start, end] = [Math.max(0, column - BEFORE), column + AFTER];
  const lead = start > 0 ? '…' : '';
  const excerpt = (text?: string): string =>
    text === undefined
      ? '(no line)'
      : lead + visible(text.slice(start, end)) + (text.length > end ? '…' : '↵');
  const pointer = ' '.repeat(`yours: ${lead}`.length + column - start);
  return {
    heading: `Line ${grouped(line + 1)}`,
    text: `judge: ${excerpt(right)}\nyours: ${excerpt(yours)}\n${pointer}^`,
  };
}
