import type { ProgramLanguage } from './languages';

// Only an offer rests on this, and only after a program has failed to run.

export type SourceLanguage = ProgramLanguage | 'c' | 'cpp' | 'java' | 'ruby';

/** What no other of these languages has. The first that fits is taken. */
const SIGNS: [SourceLanguage, RegExp][] = [
  ['cpp', /^\s*#include\s*<(?!\w+\.h>)|^\s*using namespace /m],
  ['c', /^\s*#include\s*</m],
  ['java', /\bstatic\s+void\s+main\b|\bSystem\.out\./],
  ['ruby', /^\s*puts\b|\bgets\.\w|\bdo\s*\|/m],
  ['javascript', /\bconsole\.log\(|\brequire\(['"]/],
  ['python', /\binput\(.*\)|^\s*(def|for|while) .*:\s*$/m],
];

/** The language that a source looks like, unless it also looks like the one that it was run as. */
export function otherLanguageOf(
  source: string,
  ranAs: ProgramLanguage,
): SourceLanguage | undefined {
  const fitting = SIGNS.filter(([, sign]) => sign.test(source)).map(([language]) => language);
  return fitting.includes(ranAs) ? undefined : fitting.at(0);
}
