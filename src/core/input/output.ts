import { t } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';
import { quoted } from '../words';

/** What interpreters and compilers print when a program breaks. */
const ERROR_PATTERNS = [
  /^Traceback \(most recent call last\)/,
  /\b[A-Z]\w{0,40}(Error|Exception)\b/,
  /^(error|fatal error|panic|exception)(\[\w+\])?:/i,
  /\.[a-z]{1,5}[:(]\d+[\d:,)]* ?(in |.{0,20}error)/i,
  /^File ".*", line \d/,
  /\bsyntax error\b|segmentation fault|command not found|no such file or directory/i,
];

/** Lines that only a program's source has. Prose can start with “for” or “if”, so those need more. */
const CODE_PATTERNS = [
  /^(def|function|func|fn) \w+ ?\(|^def \w+$/,
  /^(for|while|if) ?\(.*[<>=;%].*\)/,
  /^for \w+(, ?\w+)* in \S.*:$/,
  /^(while|if|elif|elsif) .*(==|!=|<|%|\b[Tt]rue\b)/,
  /^(let|const|var|int) \w+ ?[=;]/,
  /^(#include ?<|import [\w{*]|from \w+ import |public (static|class) )/,
  /^(print|printf|console\.log|System\.out\.print\w*)\(|^(std::)?cout ?<<|^puts ["'\w]/,
  /\.(each|times|upto\(.*\)) (do|\{)/,
];

const anyOf = (patterns: RegExp[], line: string): boolean => patterns.some((one) => one.test(line));

/** Lines to check at each end of an output, where source code or an error would show. */
const LINES_CHECKED = 200;

/** Room for headings and debug prints, beyond what a game of any size needs. */
export const SPARE_CHARACTERS = 200_000;

/** The start of a long output, cut between words so that no number is cut in half. */
export function truncateOutput(text: string, mostCharacters: number): string {
  if (text.length <= mostCharacters) return text;
  const end = Math.max(...Array.from('\n ,', (mark) => text.lastIndexOf(mark, mostCharacters)));
  return text.slice(0, end > mostCharacters / 2 ? end : mostCharacters);
}

/** Windows line ends, a byte order mark and a missing last line break make no difference. */
export const linesOf = (text: string): string[] =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/(\r\n?|\n)$/, '')
    .split(/\r\n?|\n/);

/** The lines of what a program printed. Its source and its error messages are refused. */
export function outputLines(text: string): Parsed<string[]> {
  if (text.trim() === '') return fail(t('The output is empty.'));
  const lines = linesOf(text);
  const seen = [...lines.slice(0, LINES_CHECKED), ...lines.slice(-LINES_CHECKED)].map((line) =>
    line.slice(0, 200).trim(),
  );

  const code = seen.find((line) => anyOf(CODE_PATTERNS, line));
  const error = seen.find((line) => anyOf(ERROR_PATTERNS, line));
  // An error message often quotes a line of source, so it is looked for first.
  if (error) {
    return fail(
      t(
        'This is not a program’s output: {text} looks like an error message. Fix the error, and run the program again.',
        { text: quoted(error) },
      ),
    );
  }
  if (code) {
    return fail(
      t(
        'This is not a program’s output: {text} looks like source code. Run the program, and check what it prints.',
        { text: quoted(code) },
      ),
    );
  }
  return ok(lines);
}
