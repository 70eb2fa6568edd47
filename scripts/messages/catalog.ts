// A language's file, in gettext's PO format, and what may be wrong with it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { type GetTextTranslation, type GetTextTranslations, po } from 'gettext-parser';
import compile from 'icu-minify/compile';
import { LOCALES } from '../../src/core/messages/locales.ts';
import { type Catalog, keyOf } from '../../src/core/messages/t.ts';
import { messagesIn, pageSources } from './source.ts';

export const TRANSLATED = Object.keys(LOCALES).filter((locale) => locale !== 'en');

export const fileOf = (locale: string): string => `locales/${locale}.po`;

function read(locale: string): GetTextTranslations {
  const headers = { 'Content-Type': 'text/plain; charset=utf-8', Language: locale };
  return existsSync(fileOf(locale))
    ? po.parse(readFileSync(fileOf(locale)))
    : { charset: 'utf-8', headers, translations: {} };
}

const entriesOf = ({ translations }: GetTextTranslations): GetTextTranslation[] =>
  Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid !== '');

const idOf = ({ msgctxt = '', msgid }: GetTextTranslation): string => `${msgctxt}\u0004${msgid}`;

/** An empty entry for each message of the page. */
export function template(): GetTextTranslation[] {
  const uses = pageSources().flatMap(([file, code]) =>
    messagesIn(file, code).map(({ english, context, note }) => ({
      msgid: english,
      msgctxt: context,
      msgstr: [''],
      comments: { reference: file, extracted: note },
    })),
  );
  const entries = new Map<string, GetTextTranslation>();
  for (const use of uses)
    if (!entries.has(idOf(use)) || use.comments.extracted) entries.set(idOf(use), use);
  return [...entries.values()];
}

/** Adds the source's new messages to a language's file, and drops those that it no longer has. */
export function update(locale: string, wanted: GetTextTranslation[]): void {
  const file = read(locale);
  const before = new Map(entriesOf(file).map((entry) => [idOf(entry), entry]));
  // The header's comment is the glossary.
  const header = file.translations['']?.[''] ?? { msgid: '', msgstr: [''] };
  const translations: GetTextTranslations['translations'] = { '': { '': header } };
  for (const entry of wanted) {
    const old = before.get(idOf(entry));
    const comments = { ...old?.comments, ...entry.comments };
    (translations[entry.msgctxt ?? ''] ??= {})[entry.msgid] = { ...entry, ...old, comments };
  }
  writeFileSync(fileOf(locale), po.compile({ ...file, translations }, { foldLength: 0 }));
}

const everyElement = (elements: MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) => [
    element,
    ...everyElement([
      ...('children' in element ? element.children : []),
      ...('options' in element ? Object.values(element.options).flatMap(({ value }) => value) : []),
    ]),
  ]);

/** The names of a message's arguments and tags. */
export function argumentsOf(message: string): string[] {
  const named = everyElement(parse(message)).flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound ? [] : [element.value],
  );
  return [...new Set(named)].sort();
}

const numbersIn = (message: string): string[] =>
  everyElement(parse(message)).flatMap((element) =>
    element.type === TYPE.plural || element.type === TYPE.number ? [element.value] : [],
  );

const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** What is wrong with a translation, if anything. */
export function faultOf(locale: string, english: string, translation: string): string | undefined {
  if (translation === '') return 'It has no translation.';
  let elements: MessageFormatElement[];
  try {
    elements = everyElement(parse(translation));
  } catch (error) {
    return `It is not valid ICU syntax: ${String(error)}`;
  }
  const [needed, given] = [english, translation].map((text) => argumentsOf(text).join(', '));
  if (needed !== given) return `It has the arguments (${given}), but needs (${needed}).`;
  const text = numbersIn(translation).find((name) => !numbersIn(english).includes(name));
  if (text) return `${text} may be a text, so write it as {${text}}.`;
  for (const element of elements) {
    if (element.type === TYPE.select) return 'It may not use select.';
    if (element.type !== TYPE.plural || element.pluralType === 'ordinal') continue;
    const rules = new Intl.PluralRules(locale);
    // A form for zero alone is seldom worth writing.
    const count = COUNTS.find(
      (n) => n > 0 && !(rules.select(n) in element.options || `=${n}` in element.options),
    );
    if (count) return `Its plural has no form “${rules.select(count)}”, which ${count} needs.`;
  }
  return undefined;
}

export function faultsOf(locale: string, wanted: GetTextTranslation[]): string[] {
  const unused = new Map(entriesOf(read(locale)).map((entry) => [idOf(entry), entry]));
  const faults = wanted.map((entry) => {
    const translation = unused.get(idOf(entry))?.msgstr[0] ?? '';
    unused.delete(idOf(entry));
    return [entry.msgid, faultOf(locale, entry.msgid, translation)];
  });
  return [...faults, ...[...unused.values()].map(({ msgid }) => [msgid, 'It is not used.'])]
    .filter(([, fault]) => fault)
    .map(([english, fault]) => `${fileOf(locale)}: “${english}”\n  ${fault}`);
}

/** A language as the page reads it. A message with a fault is left out, and so shows in English. */
export const catalogOf = (locale: string): Catalog =>
  Object.fromEntries(
    entriesOf(read(locale))
      .filter(({ msgid, msgstr }) => !faultOf(locale, msgid, msgstr[0]))
      .map(({ msgid, msgctxt, msgstr }) => [keyOf(compile(msgid), msgctxt), compile(msgstr[0])]),
  );
