// Which lines to light for a wrong program. No line is blamed: they are the ones that ran.
import { t } from '../messages/t';
import { listed, sentences } from '../words';
import type { ProgramTrace } from './trace';
import type { Parting } from './trackedDeck';

/** The step at which a wrong program opens, with the lines to light there and what to say. */
export interface Highlight {
  step: number;
  lines: number[];
  narration: string;
  /** The text of the card to mark. */
  card?: string;
}

/** The lines of some steps, and the lines that called the functions which those steps are in. */
function linesAtSteps({ lines, depths }: ProgramTrace, steps: number[]): number[] {
  const lit = new Set(steps.map((step) => lines[step - 1]));
  // A calling line has a step of its own once its call has returned.
  const last = steps[steps.length - 1];
  for (let [index, depth] = [last, depths[last - 1]]; depth > 0 && index < lines.length; index++) {
    if (depths[index] >= depth) continue;
    depth = depths[index];
    lit.add(lines[index]);
  }
  return [...lit].sort((a, b) => a - b);
}

/** As in “2 to 5, 7 and 9”. */
function nameLines(lines: number[]): string {
  const stretches: number[][] = [];
  for (const [index, line] of lines.entries()) {
    if (lines[index - 1] === line - 1) stretches[stretches.length - 1].push(line);
    else stretches.push([line]);
  }
  const names = stretches.flatMap(([first, ...rest]) =>
    // Translators: a stretch of a program's lines, as in “3 to 5”.
    rest.length > 1
      ? t('{first} to {last}', { first, last: first + rest.length })
      : [first, ...rest].map(String),
  );
  return listed(names, 'and');
}

export function highlightParting(
  trace: ProgramTrace,
  { since, step, sentence, card }: Parting,
): Highlight {
  const lines = linesAtSteps(
    trace,
    Array.from({ length: Math.max(1, step - since) }, (_, back) => step - back).reverse(),
  );
  const ran =
    lines.length === 1
      ? t('Line {line} ran since your program last agreed with the rule.', { line: lines[0] })
      : t('Lines {lines} ran since your program last agreed with the rule.', {
          lines: nameLines(lines),
        });
  return { step, lines, card, narration: sentences(sentence, ran) };
}

/** For a program whose moves are all right, but whose output is not. */
export function highlightPrinting(trace: ProgramTrace): Highlight | undefined {
  const steps = trace.printed.flatMap((length, index) =>
    length > (trace.printed[index - 1] ?? 0) ? [index + 1] : [],
  );
  if (steps.length === 0 || trace.cut) return undefined;
  const lines = linesAtSteps(trace, steps);
  const printed =
    lines.length === 1
      ? t('Line {line} printed it.', { line: lines[0] })
      : t('Lines {lines} printed it.', { lines: nameLines(lines) });
  const narration = sentences(
    t('Every move that was seen is right, but the output is not.'),
    printed,
  );
  return { step: steps[steps.length - 1], lines, narration };
}
