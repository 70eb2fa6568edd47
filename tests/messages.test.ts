import compile from 'icu-minify/compile';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { catalogOf, faultOf, faultsOf, template, TRANSLATED } from '../scripts/messages/catalog';
import { brokenRules } from '../scripts/messages/rules';
import { pageSources, PROOF } from '../scripts/messages/source';
import { lessons } from '../src/classroom/lessons/catalog';
import { makeLink } from '../src/core/links/change';
import { readLink } from '../src/core/links/readLink';
import { firstKnown } from '../src/core/messages/locales';
import { inPlainEnglish, keyOf, speak, t } from '../src/core/messages/t';
import { sampleWords } from '../src/core/puzzles/colors/deck';
import { stepsAsCsv } from '../src/core/puzzles/table';
import { phrasesOf } from '../src/core/puzzles/throwing/setup';
import { inOrder, listed, sentences } from '../src/core/words';
import { panel } from '../src/panels/throwing/panel';
import { colorNames, paintsFor } from '../src/scene/palette';

const messages = template();

afterEach(() => speak('en', {}));

test('the source keeps the rules for messages', () => {
  const sources = pageSources().filter(([file]) => file !== PROOF);
  expect(sources.flatMap(([file, code]) => brokenRules(file, code))).toEqual([]);
});

test.each([
  [`const title = t('Deck');`, /at import/],
  [`() => t('{n} left', { count })`, /needs the values \(n\)/],
  [`() => <p>Deck</p>`, /not a message/],
  [`() => <p aria-label="Deck" />`, /not a message/],
  [`() => <p><Icon />{t('Deck')}</p>`, /only child/],
])('%s breaks a rule', (code, rule) => {
  expect(brokenRules('a.tsx', code)).toEqual([expect.stringMatching(rule)]);
});

test('no two messages share a key', () => {
  const keys = messages.map(({ msgid, msgctxt }) => keyOf(compile(msgid), msgctxt));
  expect(new Set(keys).size).toBe(messages.length);
});

test.each(TRANSLATED)('%s has every message, with its arguments, and no other', (locale) => {
  expect(faultsOf(locale, messages)).toEqual([]);
});

test('a missing message and an unused one are both faults', () => {
  const [dropped, ...rest] = messages;
  expect(faultsOf('es', [...rest, { msgid: 'Brand new' }])).toEqual([
    expect.stringMatching(/Brand new.*no translation/s),
    expect.stringContaining(`${dropped.msgid}”\n  It is not used.`),
  ]);
});

test.each([
  ['{count} карт', /arguments \(count\), but needs \(n\)/],
  ['{n, plural, one {# карта} other {# карт}}', /no form “few”, which 2 needs/],
  ['{n, plural, one {# карта}', /not valid ICU/],
])('%s is no Ukrainian for a number of cards', (translation, fault) => {
  expect(faultOf('uk', '{n, plural, one {# card} other {# cards}}', translation)).toMatch(fault);
});

test('a region or an unknown language is passed over', () => {
  expect(firstKnown(['auto', '', 'fr-CA', 'pt-BR', 'en'])).toBe('pt');
  expect(firstKnown(['constructor'])).toBeUndefined();
  expect(readLink('count?locale=ZH-cn').link.display.locale).toBe('zh');
  expect(readLink('count?locale=xx').faults).toMatchObject([{ kind: 'display' }]);
});

describe('direction', () => {
  test('a right-to-left name is isolated in an English sentence, and a Latin one is left alone', () => {
    speak('en', {});
    expect(t('{a} and {b}', { a: 'ليلى', b: 'Bo' })).toBe('\u2068ليلى\u2069 and Bo');
    expect(inPlainEnglish(() => t('{a}', { a: 'ليلى' }))).toBe('ليلى');
  });

  test('a list of cards runs left to right, each in its own direction', () => {
    speak('en', {});
    expect(inOrder(['דן', 'רות'])).toBe('\u2066\u2068דן\u2069, \u2068רות\u2069\u2069');
    speak('ar', {});
    expect(inOrder([1, 2])).toBe('\u20661, 2\u2069');
  });
});

test('lists and sentences are joined as the language does it', () => {
  expect(listed(['a', 'b', 'c'], 'or')).toBe('a, b or c');
  speak('zh', {});
  expect(listed(['a', 'b', 'c'], 'and')).toBe('a、b和c');
  expect(sentences('甲。', false, '乙。')).toBe('甲。乙。');
});

describe.each(TRANSLATED)('in %s', (locale) => {
  const catalog = catalogOf(locale);
  const LINKS = ['throw?card=QS&card=7H&card=2C', 'count?to=12&name=ليلى&name=Bo', 'colors'];

  test.each(LINKS)('%s is narrated in it, and its file is the same as in English', (text) => {
    const { page, setup } = readLink(text).link;
    const told = () => {
      const run = page.solve(setup);
      return { ...page.narrate(run, page.frameAt(run, 1)), file: stepsAsCsv(page, run) };
    };
    const english = inPlainEnglish(told);
    speak(locale, catalog);
    const { made, next, file } = told();
    expect(made).not.toBe(english.made);
    expect(next).not.toBe(english.next);
    expect(file).toBe(english.file);
  });
});

describe.each(TRANSLATED)('the choices of %s', (locale) => {
  const catalog = catalogOf(locale);
  beforeEach(() => speak(locale, catalog));

  test('keep every number in the lessons’ captions', () => {
    const numbersIn = (text) => text.replace(/(?<=\d)[,\s](?=\d{3})/g, '').match(/\d+/g) ?? [];
    for (const lesson of Object.values(lessons)) {
      for (const [index, { caption }] of inPlainEnglish(lesson).slides.entries())
        expect(numbersIn(lesson().slides[index].caption)).toEqual(
          expect.arrayContaining(numbersIn(caption)),
        );
    }
  });

  test('make examples that can be dealt', () => {
    const setups = [];
    for (const { deal } of panel.examples)
      deal((setup) => setups.push(makeLink(panel.puzzle, setup).setup), { labels: [] });
    expect(phrasesOf(setups.find(({ spell }) => spell))).toHaveLength(13);
    const rhymed = setups.find(({ rhyme }) => rhyme);
    expect(new Set(rhymed.labels).size).toBe(8);
    expect(phrasesOf(rhymed)[0].beats.length).toBeGreaterThan(2);
  });

  test('paint the sample deck’s red and blue as in English', () => {
    const paints = (words) => {
      const deck = readLink(`colors?deck=${words}`).link.setup.deck;
      return deck.map((label) => paintsFor(deck).get(label));
    };
    expect(colorNames().split(',')).toHaveLength(13);
    expect(paints(sampleWords())).toEqual(paints('red,blue,red'));
  });
});
