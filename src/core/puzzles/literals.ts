// Users' names and labels, written so that each language reads them as plain text.

type Texts = readonly (string | Texts)[];

/** Texts as a literal, between a language's brackets: `literal(['a'], '{}')` is `{"a"}`. */
export function literal(texts: Texts, [open, close]: string): string {
  const items = texts.map((item) =>
    typeof item === 'string' ? JSON.stringify(item) : literal(item, open + close),
  );
  return open + items.join(', ') + close;
}

/** A list that both Python and JavaScript read. */
export const listLiteral = (texts: Texts): string => literal(texts, '[]');

/** In C++, two question marks could start a trigraph. */
export const cppLiteral = (texts: Texts): string =>
  literal(texts, '{}').replace(/(?<=\?)\?/g, '\\?');

/** Ruby would run what follows a #, as in `"#{exit}"`. */
export const rubyLiteral = (texts: Texts): string =>
  listLiteral(texts).replace(/#(?=[{$@])/g, '\\#');

const NOT_ASCII = /[\u0080-\uFFFF]/g;

/** Before version 18, Java reads a source file in the machine's own encoding. Escapes suit all. */
export const escapeJava = (source: string): string =>
  source.replace(NOT_ASCII, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The line of a listing that Java's `main` needs to print these texts, if it needs one. */
export const javaEncoding = (texts: readonly string[]): string =>
  texts.join('').search(NOT_ASCII) < 0
    ? ''
    : `
      ~ |     System.setOut(new java.io.PrintStream(System.out, true, java.nio.charset.StandardCharsets.UTF_8));`;
