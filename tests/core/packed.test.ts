import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lessons } from '../../src/classroom/lessons/catalog';
import { lessonLink } from '../../src/classroom/lessons/lesson';
import { formatFragment } from '../../src/core/links/fragment';
import { writeLink } from '../../src/core/links/link';
import { packIfLong, readPackedLink } from '../../src/core/links/packed';
import { CLASS } from '../support/pupils';

const SITE = 'https://school.example/deckstep/';
const zlibLink = (text) => `#/z/${deflateSync(text).toString('base64url')}`;

const names = CLASS.slice(0, 25).map((name, index) => [
  'name',
  `${name} ${CLASS.at(-1 - index)}son`,
]);
const LESSON = writeLink(
  lessonLink({
    title: 'Counting with our class',
    slides: lessons
      .cycles()
      .slides.slice(0, 10)
      .map(({ caption }, index) => ({
        caption,
        link: formatFragment('count', [...names, ['step', String(7 * index + 1)]]),
      })),
  }).value,
);

async function open(text) {
  const { link, faults } = await readPackedLink(text);
  return faults.length > 0 ? faults[0].message : writeLink(link);
}

test('a short link stays readable', async () => {
  expect(await packIfLong('#/throw?n=7&hide=1')).toBe('#/throw?n=7&hide=1');
});

test('ten slides with 25 names fit in 2,000 characters, as plain zlib data', async () => {
  const packed = await packIfLong(LESSON);
  expect((SITE + packed).length).toBeLessThan(2_000);
  expect(String(inflateSync(Buffer.from(packed.slice(4), 'base64url')))).toMatch(LESSON.slice(2));
  expect(await open(SITE + packed)).toBe(LESSON);
});

test('so do 60 lines of programs', async () => {
  const lines = readdirSync('tests/learners').flatMap((file) =>
    readFileSync(`tests/learners/${file}`, 'utf8').split('\n').filter(Boolean),
  );
  const link = formatFragment('count', [['program', lines.slice(0, 60).join('\n')]]);
  expect(link.length).toBeGreaterThan(2_000);
  expect((SITE + (await packIfLong(link))).length).toBeLessThan(2_000);
});

test('wherever a packed link is cut, it says so', async () => {
  const packed = await packIfLong(LESSON);
  for (let length = '#/z/'.length; length < packed.length; length++)
    expect(await open(packed.slice(0, length))).toMatch(/cut short/);
});

test('a packed link never ends in punctuation', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (step) => {
      expect(await packIfLong(`${LESSON}&step=${step}`)).toMatch(/[a-z\d]$/i);
    }),
    { numRuns: 600 },
  ));

const SEVEN = zlibLink('throw?n=7');

test.each([
  [SEVEN.slice(2), '#/throw?n=7'],
  [`(${SITE}${SEVEN}).`, '#/throw?n=7'],
  [`${SEVEN}#_=_`, '#/throw?n=7'],
  [`${SEVEN}?authuser=0`, '#/throw?n=7'],
  [SITE + encodeURIComponent(SEVEN), '#/throw?n=7'],
  [`${SEVEN}&mode=embed`, '#/throw?n=7&mode=embed'],
  [`${zlibLink('count')}?hide=1`, '#/count?hide=1'],
  [`#/lesson?show=${SEVEN.slice(2)}`, '#/lesson?show=throw%3Fn%3D7'],
  ['#/count?name=Liz%2FBo', '#/count?name=Liz%2FBo'],
])('%s opens %s', async (text, link) => {
  expect(await open(text)).toBe(link);
});

test('what a link unpacks to is bounded, over all its slides too', async () => {
  const padded = (length) => zlibLink('throw?n=7'.padEnd(length, '&'));
  expect(await open(padded(250_000))).toBe('#/throw?n=7');
  for (const text of [
    padded(250_001),
    padded(100_000_000),
    `lesson?${`show=${padded(200_000).slice(2)}&`.repeat(2)}`,
  ])
    expect(await open(text)).toMatch(/limit of 250,000/);
});
