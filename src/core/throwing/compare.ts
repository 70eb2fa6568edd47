import { grouped, quoted } from '../words';

/** The first place where a learner's output departs from the judge's. */
export interface Difference {
  /** Both count from 0. */
  line: number;
  column: number;
  expected: string;
  actual: string;
  cause: string;
}

/** The word or number around a column. */
const wordAt = (line: string, column: number): string =>
  (/\w*$/.exec(line.slice(Math.max(0, column - 20), column))?.[0] ?? '') +
  (/^(\w+|.)/u.exec(line.slice(column, column + 20))?.[0] ?? '');

function explain(expected: string, actual: string, column: number, following: string): string {
  const [wanted, rest] = [expected.slice(column), actual.slice(column)];
  if (actual.trim() === '') return 'there is an extra blank line';
  if (wanted === '') {
    if (rest.trim() === '') return `there is a trailing ${rest[0] === '\t' ? 'tab' : 'space'}`;
    if (rest.trim() === ',') return 'there is a trailing comma';
    if (following && rest.replace(/^[\s,]+/, '').startsWith(following.slice(0, 9))) {
      return 'a line break is missing, so two lines run together';
    }
    if (!/^\d/.test(rest)) return `the line should end before ${quoted(rest.trim())}`;
  }
  if (rest === '' && !/^\d/.test(wanted)) return `the line ends early, without ${quoted(wanted)}`;
  if (rest[0] === '\t') return 'there is a tab';
  if (rest[0] === '\u00A0') return 'there is a no-break space, which only looks like a space';
  if (/^\p{C}/u.test(rest)) {
    const code = rest.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `there is an invisible character, U+${code}`;
  }
  if (wanted[0] === ' ') return 'a space is missing';
  if (rest[0] === ' ')
    return wanted[0] === ',' && rest[1] !== ',' ? 'a comma is missing' : 'there is an extra space';
  const [right, wrong] = [wordAt(expected, column), wordAt(actual, column)];
  const hint = right.toLowerCase() === wrong.toLowerCase() ? ' (capitals matter)' : '';
  return `${quoted(wrong)} should be ${quoted(right)}${hint}`;
}

/** Windows line ends and a byte order mark come from the editor, so they are no fault. */
const linesOf = (text: string): string[] =>
  text === ''
    ? []
    : text
        .replace(/^\uFEFF/, '')
        .replace(/\r?\n$/, '')
        .split(/\r\n?|\n/);

export function firstDifference(judged: string, output: string): Difference | undefined {
  const [wanted, given] = [linesOf(judged), linesOf(output)];
  let line = 0;
  while (line < wanted.length && wanted[line] === given[line]) line++;
  if (line === wanted.length && line === given.length) return undefined;

  const [expected, actual] = [wanted[line] ?? '', given[line] ?? ''];
  let column = 0;
  while (column < expected.length && expected[column] === actual[column]) column++;

  const place = { line, column, expected, actual };
  if (line === given.length) {
    return {
      ...place,
      cause: `the output stops here, but it should have ${grouped(wanted.length)} lines`,
    };
  }
  if (line === wanted.length && actual.trim() !== '') {
    return { ...place, cause: 'this line is one too many (the closing 0 gets no answer)' };
  }
  return { ...place, cause: explain(expected, actual, column, wanted[line + 1] ?? '') };
}
