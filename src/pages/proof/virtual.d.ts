/** The proof in docs/cycles.md, as Markdown in the page's language. */
declare module 'virtual:proof' {
  export default function proof(): string;
}
