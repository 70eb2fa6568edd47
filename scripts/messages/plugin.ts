// Compiles the English where it stands, and gives each script its own part of each language.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import compile from 'icu-minify/compile';
import MagicString from 'magic-string';
import { normalizePath, type Plugin } from 'vite';
import { type Catalog, keyOf } from '../../src/core/messages/t.ts';
import { catalogOf, TRANSLATED } from './catalog.ts';
import { messagesIn, proofModule } from './source.ts';

const SOURCE = normalizePath(resolve('src'));
const PROOF_ID = '\0virtual:proof';

const proof: Plugin = {
  name: 'proof',
  resolveId: (id) => (`\0${id}` === PROOF_ID ? PROOF_ID : undefined),
  load: (id) => (id === PROOF_ID ? proofModule() : undefined),
};

let catalogs: [locale: string, Catalog][] | undefined;

function forBuild(): Plugin {
  const keysByModule = new Map<string, string[]>();
  return {
    name: 'messages',
    apply: 'build',
    enforce: 'pre',
    // With every message compiled here, the page needs no parser.
    load: (id) =>
      id === `${SOURCE}/core/messages/compiled.ts`
        ? 'export const compiled = (message) => message;'
        : undefined,

    transform(code, id) {
      if (id !== PROOF_ID && !(id.startsWith(SOURCE) && /\.tsx?$/.test(id))) return undefined;
      const output = new MagicString(code);
      const keys = messagesIn(id, code).map(({ english, context, start, end }) => {
        output.update(start, end, JSON.stringify(compile(english)));
        return keyOf(compile(english), context);
      });
      keysByModule.set(id, keys);
      return output.toString();
    },

    banner({ moduleIds }) {
      const keys = moduleIds.flatMap((id) => keysByModule.get(id) ?? []);
      if (keys.length === 0) return '';
      catalogs ??= TRANSLATED.map((locale) => [locale, catalogOf(locale)]);
      const parts = catalogs.map(([locale, catalog]) => ({
        locale,
        source: JSON.stringify(Object.fromEntries(keys.map((key) => [key, catalog[key]]))),
      }));
      const name = createHash('sha256')
        .update(JSON.stringify([keys, parts]))
        .digest('hex')
        .slice(0, 6);
      for (const { locale, source } of parts)
        this.emitFile({
          type: 'asset',
          fileName: `assets/messages/${locale}-${name}.json`,
          source,
        });
      return `(self.messageParts ??= []).push('${name}');`;
    },
  };
}

/** The dev server has each language in one part, read afresh for each request. */
const forDevelopment: Plugin = {
  name: 'messages-in-development',
  apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
  transform: (code, id) =>
    id === `${SOURCE}/core/messages/load.ts` ? `${code}\nself.messageParts = ['all'];` : undefined,
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const locale = /\/messages\/(\w+)-all\.json$/.exec(request.url ?? '')?.[1];
      if (locale) response.end(JSON.stringify(catalogOf(locale)));
      else next();
    });
  },
};

export const messages = (): Plugin[] => [proof, forBuild(), forDevelopment];
