import { quoted } from '../../words';

/** A fault of format: one stretch of text that should be another. */
export interface Repair {
  name: string;
  cause: string;
  /** The output's line, from 0. */
  line: number;
}

const MARKS: Record<string, string | undefined> = {
  ' ': 'space',
  '\t': 'tab',
  '\n': 'line break',
  '\u00A0': 'no-break space',
  ',': 'comma',
  ':': 'colon',
  '.': 'period',
  '[': 'bracket',
  ']': 'bracket',
};

/** What a stretch of text is called, and how a sentence refers to it. */
function nameOf(text: string): { noun: string; phrase?: string } {
  const core = text.replace(/^ +| +$/g, '') || ' ';
  const noun = MARKS[core] ?? (/^\n+$/.test(core) ? MARKS['\n'] : undefined);
  if (noun) return { noun };
  if (!/^\p{C}$/u.test(core)) return { noun: 'text', phrase: quoted(core.replaceAll('\n', '↵')) };
  const code = core.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return { noun: 'character', phrase: `the invisible character U+${code}` };
}

const piecesOf = (text: string): string[] => text.match(/\p{L}+|./gsu) ?? [];

/** Names what parts two texts, once all that they share at each end is set aside. */
function describe(wanted: string, given: string, line: number, endsLine: boolean): Repair {
  const [right, wrong] = [piecesOf(wanted), piecesOf(given)];
  const shorter = Math.min(right.length, wrong.length);
  let [start, end] = [0, 0];
  while (start < shorter && right[start] === wrong[start]) start++;
  while (start + end < shorter && right.at(-1 - end) === wrong.at(-1 - end)) end++;
  const [missing, extra] = [right, wrong].map((pieces) =>
    pieces.slice(start, pieces.length - end).join(''),
  );
  const [lost, added] = [nameOf(missing), nameOf(extra)];
  const edit = (kind: string, noun: string, cause: string): Repair => ({
    line: line + right.slice(0, start).filter((piece) => piece === '\n').length,
    name: `${kind}-${noun.replaceAll(' ', '-')}`,
    cause,
  });
  const [lostPhrase, addedPhrase] = [lost, added].map(({ noun, phrase }) => phrase ?? `a ${noun}`);

  if (extra === '') return edit('missing', lost.noun, `${lostPhrase} is missing`);
  if (missing !== '') {
    const hint = missing.toLowerCase() === extra.toLowerCase() ? ' (capitals matter)' : '';
    const [was, should] =
      lostPhrase === addedPhrase ? [`“${extra}”`, `“${missing}”`] : [addedPhrase, lostPhrase];
    return edit('wrong', added.noun, `${was} should be ${should}${hint}`);
  }
  if (added.phrase) return edit('extra', added.noun, `${added.phrase} does not belong`);
  if (/^\n+$/.test(extra) && (wanted.includes('\n') || given.startsWith('\n\n')))
    return edit('extra', 'blank line', 'there is an extra blank line');
  const kind = endsLine && end === 0 && added.noun !== 'bracket' ? 'trailing' : 'extra';
  return edit(kind, added.noun, `there is ${kind === 'extra' ? 'an' : 'a'} ${kind} ${added.noun}`);
}

/** A zero in front is part of the text, so that equal numbers are printed alike. */
const NUMBER = /(?:(?<![\p{L}\d-])-)?[1-9]\d*|0(?!\d)/gu;

export const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(Number);

/**
 * Every different edit that turns an output into the judge's, when the two hold the same numbers.
 * Each comes from the text between two numbers, so mending them all makes the outputs match.
 */
export function findEdits(judged: string, output: string): Repair[] {
  const [wanted, given] = [judged.split(NUMBER), output.split(NUMBER)];
  const edits = new Map<string, Repair>();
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
        if (!edits.has(edit.cause)) edits.set(edit.cause, edit);
      }
    }
    line += gap.split('\n').length - 1;
  }
  return [...edits.values()];
}
