// The Vite plugins for messages: they compile the English in the source, and each language's catalog.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import compile from 'icu-minify/compile';
import MagicString from 'magic-string';
import { normalizePath, type Plugin } from 'vite';
import { cached } from '../../src/core/messages/cached.ts';
import { catalogOf, fileOf, TRANSLATED } from './catalog.ts';
import { messagesIn, proofModule } from './source.ts';

const SOURCE = normalizePath(resolve('src'));
const PROOF_ID = '\0virtual:proof';
const CATALOGS_ID = '\0virtual:catalogs';

const proof: Plugin = {
  name: 'proof',
  resolveId: (id) => (`\0${id}` === PROOF_ID ? PROOF_ID : undefined),
  load: (id) => (id === PROOF_ID ? proofModule() : undefined),
};

/** Replaces the first argument of each `t(…)` with its compiled form, so the page needs no parser. */
const compileEnglish: Plugin = {
  name: 'compile-english',
  apply: 'build',
  enforce: 'pre',
  load: (id) =>
    id === `${SOURCE}/core/messages/compiled.ts`
      ? 'export const compiled = (message) => message;'
      : undefined,

  transform(code, id) {
    if (id !== PROOF_ID && !(id.startsWith(SOURCE) && /\.tsx?$/.test(id))) return undefined;
    const output = new MagicString(code);
    for (const { english, start, end } of messagesIn(id, code))
      output.update(start, end, JSON.stringify(compile(english)));
    return output.toString();
  },
};

/** A language's catalog as a file of the build, such as `assets/messages/es-1a2b3c4d.json`. */
export const catalogFile = cached((locale) => {
  const source = JSON.stringify(catalogOf(locale));
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  return { fileName: `assets/messages/${locale}-${hash}.json`, source };
});

/** `virtual:catalogs` maps each locale to the URL of its catalog. */
const catalogs: Plugin = {
  name: 'catalogs',
  resolveId: (id) => (`\0${id}` === CATALOGS_ID ? CATALOGS_ID : undefined),
  load(id) {
    if (id !== CATALOGS_ID) return undefined;
    const urlOf = (locale: string): string => {
      if (this.environment.mode === 'build') {
        this.emitFile({ type: 'asset', ...catalogFile(locale) });
        return catalogFile(locale).fileName;
      }
      // The dev server and the tests write no files, so the URL itself holds the catalog.
      this.addWatchFile(resolve(fileOf(locale)));
      return `data:application/json;base64,${Buffer.from(JSON.stringify(catalogOf(locale))).toString('base64')}`;
    };
    const urls = Object.fromEntries(TRANSLATED.map((locale) => [locale, urlOf(locale)]));
    return `export default ${JSON.stringify(urls)};`;
  },
};

export const messages = (): Plugin[] => [proof, compileEnglish, catalogs];
