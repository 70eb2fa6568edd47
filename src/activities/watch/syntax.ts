import { commentIn } from '../../core/programs/languages';
import type { Language } from '../../core/puzzles/solution';

export interface SyntaxToken {
  text: string;
  kind?: 'keyword' | 'literal' | 'comment';
}

const C_LIKE = 'if else for while do break continue return new class';

/** Only what the puzzles' programs need, with Python's built-in functions. */
const KEYWORDS: Record<Language, string> = {
  python:
    'if elif else for while break return def in not and or len list map min print range str tuple zip',
  javascript: `${C_LIKE} const let function of`,
  cpp: `${C_LIKE} auto char const int size_t template`,
  java: `${C_LIKE} char int static var void`,
  ruby: 'if do end puts',
  pseudocode: 'FOR FROM TO IF OR',
};

const LITERAL = /"(?:\\.|[^"\\])*"|'.'|`.*?`|\d+/.source;

/** Splits one line of a program into tokens, which together are the whole line. */
export function tokensOf(line: string, language: Language): SyntaxToken[] {
  const comment = commentIn(language);
  const keywords = KEYWORDS[language].split(' ');
  // A name is read whole, with its dot, so that `deck.map` and `x2` stay plain.
  const pattern = new RegExp(`(${LITERAL})|(${comment}.*)|\\.?\\w+|.`, 'gs');
  const tokens: SyntaxToken[] = [];
  for (const [text, literal, remark] of line.matchAll(pattern)) {
    const word = keywords.includes(text) ? 'keyword' : undefined;
    const kind = literal ? 'literal' : remark ? 'comment' : word;
    const last = tokens.at(-1);
    if (last && last.kind === kind) last.text += text;
    else tokens.push({ text, kind });
  }
  return tokens;
}
