import { beforeEach, expect, test, vi } from 'vitest';
import {
  programDrafts,
  replaceSource,
  typeSource,
  openEarlier,
} from '../../src/activities/code/drafts';
import { withActivity } from '../../src/core/links/activity';
import { trySetup } from '../../src/core/links/change';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { assignment } from '../../src/core/puzzles/throwing/assignment/assignment';
import { createMemory } from '../../src/ui/memory';

let records;
beforeEach(() => {
  records = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => records.get(key),
    setItem: (key, text) => records.set(key, text),
  });
});

/** A tab's draft, as a function that edits it and gives its text. */
function openTab(maySave = true) {
  const { all, edit } = createMemory(() => maySave).get(programDrafts);
  return (...edits) => {
    for (const one of edits) edit('throw python', one);
    return all.get().drafts['throw python']?.source;
  };
}

const undo = (draft) => openEarlier(draft.replaced[0])(draft);

test('one undo brings a typed draft back, after several starters and a reload', () => {
  openTab()(typeSource('mine'), replaceSource('solution'), replaceSource('mistake'));
  expect(openTab()()).toBe('mistake');
  expect(openTab()(undo)).toBe('mine');
});

test('an undo keeps what was typed since', () => {
  const tab = openTab();
  expect(tab(typeSource('first'), replaceSource('linked'), typeSource('second'), undo)).toBe(
    'first',
  );
  expect(tab(undo)).toBe('second');
});

test('typing in one tab does not lose what was typed in another', () => {
  const [one, other] = [openTab(), openTab()];
  one(typeSource('one'));
  expect(other(typeSource('other'), undo)).toBe('one');
});

test('an embed neither reads nor writes the drafts', () => {
  openTab()(typeSource('mine'));
  const before = new Map(records);
  expect(openTab(false)()).toBeUndefined();
  expect(openTab(false)(typeSource('embedded'))).toBe('embedded');
  expect(records).toEqual(before);
});

const linkOf = (text) => readLink(text).link;

test('a link keeps every character of a program, and only in Code', () => {
  const program = '  a = "%41 &amp; #/x?n=1"\n\thttp://b.c + d[0]))';
  const link = linkOf(`throw?problem=2161&input=3&program=${encodeURIComponent(program)}%0A`);
  expect(readLink(writeLink(link))).toMatchObject({
    link: { display: { program: `${program}\n`, input: '3' } },
    faults: [],
  });
  expect(writeLink(withActivity(link, 'watch'))).toBe('#/throw');
  expect(readLink(`throw?program=${'x'.repeat(20_001)}`).faults[0].message).toMatch(/20,000/);
});

test('a typed input gives way to a new set-up', () => {
  expect(writeLink(trySetup(linkOf('throw?input=3'), { n: 5 }))).toBe('#/throw?n=5&code=1');
});

test('a link can name each problem', () => {
  const ids = assignment.problems.map(({ id }) => id);
  expect(ids.map((id) => linkOf(`throw?problem=${id}`).display.problem)).toEqual(ids);
});
