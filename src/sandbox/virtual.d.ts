// Modules that scripts/sandboxPlugin.ts makes.

declare module 'virtual:sandbox' {
  /** The script sources of the frame's policy. */
  export const frameSources: string;
  /** Python's files, with addresses relative to the page. */
  export const pythonFiles: { name: string; url: string; bytes: number }[];
}

declare module '*?script' {
  /** The file and all that it imports, as the text of one classic script. */
  const script: string;
  export default script;
}
