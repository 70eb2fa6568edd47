import { sharedEnds } from '../../../math';
import { isolated, t } from '../../../messages/t';
import type { Detail } from '../../checker';

/** How many characters show before and after a difference, which fits a phone. */
const [BEFORE, AFTER] = [17, 9];

const visible = (text: string): string =>
  text
    .replaceAll(' ', '·')
    .replaceAll('\t', '⇥')
    .replace(/[\s\p{C}]/gu, '␣');

/** Two lines around the place where they part, with their white space made visible. */
export function showDifference(line: number, right?: string, yours?: string): Detail {
  const [column] = sharedEnds(right ?? '', yours ?? '');
  const [start, end] = [Math.max(0, column - BEFORE), column + AFTER];
  const lead = start > 0 ? '…' : '';
  const excerpt = (text?: string): string =>
    text === undefined
      ? isolated(t('(no line)'))
      : lead + visible(text.slice(start, end)) + (text.length > end ? '…' : '↵');
  const [judged, printed] = [excerpt(right), excerpt(yours)];
  // The labels come last, so that the lines and the pointer align in any script.
  const labeled = (text: string, label: string): string =>
    `${text.padEnd(Math.max(judged.length, printed.length))} ← ${isolated(label)}`;
  return {
    heading: t('Line {line}', { line: line + 1 }),
    text: [
      // Translators: a short label for a line of the online judge’s output.
      labeled(judged, t('judge')),
      // Translators: a short label for a line of the learner’s output.
      labeled(printed, t('yours', {}, 'line of output')),
      `${' '.repeat(lead.length + column - start)}^`,
    ].join('\n'),
  };
}
