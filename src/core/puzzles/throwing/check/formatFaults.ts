import { sharedEnds } from '../../../math';
import { t } from '../../../messages/t';
import { sentences } from '../../../words';
import { nameStretch } from './stretches';

/** A fault of format: one stretch of text that should be another. */
export interface FormatFault {
  name: string;
  /** The same for the same fault on any line. */
  key: string;
  /** The output's line, from 0. */
  line: number;
  /** Says what is wrong, given the line's number from 1. */
  explain: (line: number) => string;
}

const piecesOf = (text: string): string[] => text.match(/\p{L}+|./gsu) ?? [];

/** Names the difference between two texts, once their common start and end are set aside. */
function describe(
  wanted: string,
  given: string,
  firstLine: number,
  endsLine: boolean,
): FormatFault {
  const [right, wrong] = [piecesOf(wanted), piecesOf(given)];
  const [start, end] = sharedEnds(right, wrong);
  const [missing, extra] = [right, wrong].map((pieces) =>
    pieces.slice(start, pieces.length - end).join(''),
  );
  const [lost, added] = [nameStretch(missing), nameStretch(extra)];
  const edit = (name: string, explain: FormatFault['explain']): FormatFault => ({
    name,
    key: [name, missing && lost.key, extra && added.key].join('\0'),
    line: firstLine + right.slice(0, start).filter((piece) => piece === '\n').length,
    explain,
  });

  if (extra === '') {
    return edit(`missing-${lost.kind}`, (line) =>
      // Translators: {text} is quoted text, or a name such as “a comma”.
      t('Missing on line {line}: {text}.', { line, text: lost.name }),
    );
  }
  if (missing !== '') {
    // Two stretches with one name, such as the two brackets, are shown as they are.
    const [text, expected] =
      lost.name === added.name
        ? [extra, missing].map((exact) => t('“{text}”', { text: exact }))
        : [added.name, lost.name];
    return edit(`wrong-${added.kind}`, (line) =>
      sentences(
        // Translators: {text} and {expected} are quoted text, or names such as “a comma”.
        t('Wrong on line {line}: {text}. Expected: {expected}.', { line, text, expected }),
        missing.toLowerCase() === extra.toLowerCase() && t('Capital letters matter.'),
      ),
    );
  }
  if (/^\n+$/.test(extra) && (wanted.includes('\n') || given.startsWith('\n\n')))
    return edit('extra-blank-line', (line) => t('Line {line} is an extra blank line.', { line }));
  if (endsLine && end === 0 && !['text', 'character', 'bracket'].includes(added.kind)) {
    return edit(`trailing-${added.kind}`, (line) =>
      // Translators: {text} is a name such as “a space”.
      t('Extra at the end of line {line}: {text}.', { line, text: added.name }),
    );
  }
  return edit(`extra-${added.kind}`, (line) =>
    // Translators: {text} is quoted text, or a name such as “a comma”.
    t('Extra on line {line}: {text}.', { line, text: added.name }),
  );
}

/** A leading zero, as in “03”, counts as text, and so as a fault of format. */
const NUMBER = /(?:(?<![\p{L}\d-])-)?[1-9]\d*|0(?!\d)/gu;

export const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(Number);

/**
 * Every different edit that turns an output into the judge's, when the two hold the same numbers.
 * Each comes from the text between two numbers, so mending them all makes the outputs match.
 */
export function findFormatFaults(judged: string, output: string): FormatFault[] {
  const [wanted, given] = [judged.split(NUMBER), output.split(NUMBER)];
  const edits = new Map<string, FormatFault>();
  const seen = new Set<string>();
  let line = 0;
  for (const [index, gap] of given.entries()) {
    const key = `${wanted[index]}0${gap}`;
    if (gap !== wanted[index] && !seen.has(key)) {
      seen.add(key);
      const [rights, wrongs] = [wanted[index].split('\n'), gap.split('\n')];
      const pairs =
        rights.length === wrongs.length
          ? rights.map((right, row) => [right, wrongs[row]])
          : [[wanted[index], gap]];
      for (const [row, [right, wrong]] of pairs.entries()) {
        if (right === wrong) continue;
        const edit = describe(right, wrong, line + row, row < pairs.length - 1);
        if (!edits.has(edit.key)) edits.set(edit.key, edit);
      }
    }
    line += gap.split('\n').length - 1;
  }
  return [...edits.values()];
}
