// Made by scripts/messages/plugin.ts.
declare module 'virtual:catalogs' {
  /** The URL of each language's catalog, by locale. English has none. */
  const urls: Record<string, string>;
  export default urls;
}
