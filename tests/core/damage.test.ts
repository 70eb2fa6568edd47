import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeSetup, makeLink } from '../../src/core/links/change';
import { lessonPage } from '../../src/core/links/lessonPage';
import { writeLink } from '../../src/core/links/link';
import { misplacedLink, readLink } from '../../src/core/links/readLink';
import { formatDeck, parseDeck } from '../../src/core/puzzles/colors/deck';
import { colors } from '../../src/core/puzzles/colors/puzzle';
import { throwing } from '../../src/core/puzzles/throwing/puzzle';

const DECK = '#/colors?deck=01112';
const SITE = 'https://school.example/deckstep/';

function read(text) {
  const { link, faults } = readLink(text);
  const likely = faults.find((fault) => fault.likely)?.likely;
  return {
    opens: writeLink(link),
    kinds: faults.map(({ kind }) => kind),
    offers: likely && writeLink(likely),
  };
}

const LINKS = [
  DECK,
  '#/throw?n=7&step=3',
  '#/count?name=Ana&name=Bo+B%2E',
  '#/lesson?say=Why%3F&show=throw%3Fn%3D7%26step%3D3',
];

const DAMAGE = {
  'Facebook’s mark': (link) => `${link}#_=_`,
  'an encoded mark': (link) => `${link}%23_=_`,
  'an account': (link) => `${link}?authuser=0`,
  'a second copy': (link) => link + link,
  'escaped ampersands': (link) => link.replaceAll('&', '&#038;'),
  'twice escaped ampersands': (link) => link.replaceAll('&', '&amp;amp;'),
  'ampersands in hexadecimal': (link) => link.replaceAll('&', '&#x26;'),
  'encoded ampersands': (link) => link.replaceAll('&', '%26'),
  'an encoded #': (link) => link.replace('#', '%23'),
  'an encoded ?': (link) => link.replace('?', '%3F'),
  'encoding as a whole': (link) => `#${encodeURIComponent(link.slice(1))}`,
  'the set-up before the #': (link) => link.replace(/(.*)(\?.*)/, '$2$1'),
  'the host’s own parameters': (link) => `?id=42&lang=en${link}`,
};

test.each(Object.entries(DAMAGE))('a link opens as it was meant after %s', (_, damage) => {
  for (const link of LINKS) expect(read(SITE + damage(link))).toEqual({ opens: link, kinds: [] });
});

test.each([
  [`${DECK}%26step=3`, `${DECK}&step=3`],
  ['colors?deck=01112#', DECK],
  [`colors?deck=01112${DECK}`, DECK],
  [`${SITE}?n=7`, '#/throw?n=7'],
  [`${SITE}index.html?deck=01112&step=2&session=x`, `${DECK}&step=2`],
  [`${SITE}search?n=7`, '#/search?n=7'],
  [`${SITE}?fbclid=x#_=_`, '#/'],
  [`${SITE}?lang=en&id=42#/count`, '#/count'],
  [`(${SITE}#/throw?n=7).`, '#/throw?n=7'],
  ['#/colors?view=loop,', '#/colors?view=map'],
  ['#/count.', '#/count'],
  ['#/throw?hide=1%3E', '#/throw?hide=1'],
  ['#/count?predict=1%22', '#/count?predict=1'],
  [`${SITE}?predict=1`, '#/throw?predict=1'],
  [`${SITE}?hide=1#/count`, '#/count?hide=1'],
  ['#/count?name=Bo+(B)+Li', '#/count?name=Bo+%28B%29+Li'],
  ['#/colors?deck=C#,D#,C#', '#/colors?deck=C%23,D%23,C%23'],
  ['#/lesson?show=throw?n=7', '#/lesson?show=throw%3Fn%3D7'],
])('%s opens %s', (text, opens) => {
  expect(read(text)).toEqual({ opens, kinds: [] });
});

test.each([
  [`${DECK}?page=2`, DECK],
  ['#/throw?n=7#section-2', '#/throw?n=7'],
  ['#/throw?n=7#/count?to=5', '#/throw?n=7'],
  [`#/throw?n=7${SITE}#/throw?n=7`, '#/throw?n=7'],
])('%s opens %s, and says what it left out', (text, opens) => {
  expect(read(text)).toEqual({ opens, kinds: ['notice'] });
});

test.each([
  [`${DECK}.`, '#/colors?deck=0,1,1,1,2,%2E', DECK],
  ['#/colors?step=2&deck=01112)', '#/colors?deck=0,1,1,1,2,%29&step=2', `${DECK}&step=2`],
  [`${DECK},`, `${DECK},,`, DECK],
  [`${DECK}%20Thanks`, `${DECK},Thanks`, DECK],
  [`${DECK}%26a%3D3`, '#/colors?deck=0,1,1,1,2,%26,a,%3D,3', DECK],
  ['#/count?name=Ana&name=Bo.', '#/count?name=Ana&name=Bo%2E', '#/count?name=Ana&name=Bo'],
  [
    '#/lesson?show=colors%3Fdeck%3D011.',
    '#/lesson?show=colors%3Fdeck%3D011%2E',
    '#/lesson?show=colors%3Fdeck%3D011',
  ],
])('%s stays as it is, and offers the likely link', (text, opens, offers) => {
  expect(read(text)).toEqual({ opens, kinds: ['doubt'], offers });
});

test.each([
  ['0120 323', 2, '0120323'],
  ['012 012', 2, '012012'],
  ['1120 323', 2, '1120323'],
  ['01112.', 6, '01112'],
  ['abca)', 5, 'abca'],
  ['🔴🔵🔴!', 4, '🔴🔵🔴'],
  ['0 1 2 0.', 4, '0 1 2 0'],
  ['red, blue, red.', 3, 'red, blue, red'],
  ['10 2 10', 3, undefined],
  ['100 200 100', 3, undefined],
  ['red blue red', 3, undefined],
  ['red,', 1, undefined],
  ['+-+', 3, undefined],
  ['!?!', 3, undefined],
  ['A-1, B-2, A-1', 3, undefined],
  ['0, 1, ?', 3, undefined],
])('the deck %j has %i cards, and likely means %j', (text, cards, likely) => {
  const parsed = parseDeck(text);
  expect([parsed.value.length, parsed.likely]).toEqual([cards, likely]);
});

test.each([
  ['#/throw?hide=maybe', '#/throw?hide=1'],
  ['#/throw?hide=1&hide=0', '#/throw?hide=1'],
  ['#/count?predict=1%3C/a%3E', '#/count?predict=1'],
])('%s cannot be read, so it hides the answer', (text, opens) => {
  expect(read(text)).toEqual({ opens, kinds: ['display'] });
});

test.each([
  ['#/?locale=es', '#/?locale=es'],
  ['?locale=es', '#/?locale=es'],
  ['?locale=es&id=42#/', '#/?locale=es'],
  ['?locale=es#/count', '#/count?locale=es'],
  ['?locale=es&n=9', '#/throw?n=9&locale=es'],
  ['#/?locale=es&n=9', '#/throw?n=9&locale=es'],
])('a language alone chooses no puzzle: %s opens %s', (end, opens) => {
  expect(read(SITE + end)).toEqual({ opens, kinds: [] });
});

test('a language before the # is moved behind it, but never over a packed link', () => {
  expect(misplacedLink(`${SITE}?locale=es`)).toBe('#/?locale=es');
  expect(misplacedLink(`${SITE}?locale=es#/z/eJwr`)).toBeUndefined();
});

test('a host’s own address is left alone', () => {
  for (const query of ['', '?token=a%ZZ', '?id=42', '?lang=en#/count', '?n=3#/throw?n=7'])
    expect(misplacedLink(SITE + query)).toBeUndefined();
});

const awkward = fc
  .array(
    fc.constantFrom(...'01a.,)!#?&=/;_ >"'.split(''), '%26', '&amp;', '#_=_', 'https://', 'n='),
    {
      minLength: 1,
      maxLength: 6,
    },
  )
  .map((parts) => parts.join(''));

test('no link that Deckstep writes is taken for a damaged one', () => {
  const setups = fc.oneof(
    awkward.map(parseDeck).map(({ value: deck = ['0'] }) => [colors, { deck }]),
    fc.array(awkward, { maxLength: 3 }).map((labels) => [throwing, { labels }]),
    fc.tuple(awkward, awkward).map(([say, show]) => [lessonPage, { say: [say], show: [show] }]),
  );
  fc.assert(
    fc.property(setups, ([page, setup]) => {
      const link = changeSetup(makeLink(page), setup);
      fc.pre(link.ok);
      const address = new URL(writeLink(link.value), SITE).href;
      expect(readLink(address)).toEqual({ link: link.value, faults: [], typed: {} });
    }),
    { numRuns: 3000 },
  );
});

test('a deck as the page spells it raises no doubt, and a likely deck can be dealt', () => {
  fc.assert(
    fc.property(awkward.map(parseDeck), ({ ok, value, likely }) => {
      fc.pre(ok);
      expect(parseDeck(formatDeck(value))).toEqual({ ok, value });
      expect(parseDeck(likely ?? '0').ok).toBe(true);
    }),
    { numRuns: 3000 },
  );
});
