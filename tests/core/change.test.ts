import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeSetup, retypeSetup } from '../../src/core/links/change';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { linkOf, patterns } from '../support/core';

test('a change is either refused, or makes a link that opens without a fault', () => {
  const numbers = fc.oneof(fc.integer({ min: -1, max: 40 }), fc.integer(), fc.double());
  const huge = patterns.map((pattern) =>
    pattern.map((group) => ({ ...group, count: group.count ** 9 })),
  );
  const changes = fc.oneof(
    fc.tuple(fc.constant('throw'), fc.record({ n: numbers, pattern: fc.oneof(patterns, huge) })),
    fc.tuple(fc.constant('count'), fc.record({ players: numbers, names: fc.array(fc.string()) })),
    fc.tuple(fc.constant('colors'), fc.record({ deck: fc.array(fc.string(), { maxLength: 120 }) })),
  );
  fc.assert(
    fc.property(changes, ([page, change]) => {
      const changed = changeSetup(linkOf(page), change);
      if (changed.ok)
        expect(readLink(writeLink(changed.value))).toMatchObject({
          link: changed.value,
          faults: [],
        });
      else expect(changed.error).toMatch(/\.$/);
    }),
  );
});

test('a new set-up starts over, and an equal one leaves the link alone', () => {
  const link = linkOf('throw?n=7&step=3&hide=1');
  expect(writeLink(changeSetup(link, { n: 8 }).value)).toBe('#/throw?n=8&hide=1');
  expect(changeSetup(link, { n: 7 }).value).toBe(link);
  expect(retypeSetup(link, { n: '7x' }, 'n')).toMatchObject({ link, problems: [{ key: 'n' }] });
});

test('a new run drops the end and the printed seats of the old one', () => {
  const link = linkOf('count?printed=1,1,2&step=2&until=2');
  expect(writeLink(changeSetup(link, { to: 9 }).value)).toBe('#/count?to=9');
});
