// Random edits in two tabs that share one storage, which fills up and frees again.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import {
  deleteEarlier,
  dismissNotice,
  openEarlier,
  programDrafts,
  replaceSource,
  typeSource,
} from '../src/activities/code/drafts';
import { createDraftStore } from '../src/classroom/editor/draft';
import { appendSlides, changeSlide, deleteSlide, orderSlides } from '../src/classroom/editor/edits';
import { editHistory } from '../src/classroom/editor/history';
import { createMemory } from '../src/ui/memory';

afterEach(() => vi.unstubAllGlobals());

/** As in a browser, a write fails if it makes a record grow past the quota. */
function createStorage() {
  const records = new Map();
  return {
    quota: Infinity,
    getItem: (key) => records.get(key),
    setItem(key, text) {
      if (text.length > Math.max(this.quota, records.get(key)?.length ?? 0))
        throw new Error('full');
      records.set(key, text);
    },
  };
}

/** Two tabs. `use(0)` makes the first one current, and `reload` starts the current one again. */
function openBrowser() {
  vi.stubGlobal('localStorage', createStorage());
  const tabs = [0, 1].map(() => ({ session: createStorage(), memory: createMemory() }));
  let current;
  return {
    use(index) {
      current = tabs[index];
      vi.stubGlobal('sessionStorage', current.session);
      return current.memory;
    },
    reload: () => (current.memory = createMemory()),
  };
}

const scripts = (...kinds) =>
  fc.array(
    fc.record({
      tab: fc.nat(1),
      kind: fc.constantFrom(...kinds, 'reload', 'fill', 'free'),
      pick: fc.nat(1000),
    }),
    { maxLength: 80, size: 'max' },
  );
const pickFrom = (list, pick) => list[pick % list.length];

test('every typed program stays reachable, unless it was typed over or deleted by name', () => {
  const NAMES = ['throw python', 'count python'];
  const sourcesIn = (memory) =>
    Object.values(memory.get(programDrafts).all.get().drafts).flatMap((draft) => [
      draft.source,
      ...draft.replaced,
    ]);

  const kinds = ['type', 'type', 'starter', 'starter', 'open', 'delete', 'dismiss'];
  const property = fc.property(scripts(...kinds), (script) => {
    const browser = openBrowser();
    const wanted = new Set();
    for (const [turn, { tab, kind, pick }] of script.entries()) {
      const { all, edit } = browser.use(tab).get(programDrafts);
      const name = pickFrom(NAMES, pick >> 5);
      const { source, replaced = [] } = all.get().drafts[name] ?? {};
      const earlier = pickFrom(replaced, pick);
      if (kind === 'type') {
        // An earlier draft stays in its list when a copy of it is typed over.
        if (!replaced.includes(source)) wanted.delete(source);
        wanted.add(`program ${turn}`);
        edit(name, typeSource(`program ${turn}`));
      }
      if (kind === 'starter') edit(name, replaceSource(`starter ${pick % 3}`));
      if (kind === 'open' && earlier) edit(name, openEarlier(earlier));
      if (kind === 'delete' && earlier) {
        wanted.delete(earlier);
        edit(name, deleteEarlier(earlier));
      }
      if (kind === 'dismiss') edit(name, dismissNotice);
      if (kind === 'fill') localStorage.quota = pick % 300;
      if (kind === 'free') localStorage.quota = Infinity;
      // A tab that shows no warning must be safe to close.
      if (kind === 'reload' && all.get().unsaved.length === 0) browser.reload();

      const warned = [0, 1]
        .map((index) => browser.use(index))
        .filter((memory) => memory.get(programDrafts).all.get().unsaved.length > 0);
      const reachable = [createMemory(), ...warned].flatMap(sourcesIn);
      expect([...wanted].filter((text) => !reachable.includes(text))).toEqual([]);
    }
  });
  fc.assert(property);
});

const textsIn = ({ slides }) => slides.flatMap(({ caption, link }) => [caption, link]);

/** Makes one random edit to the lesson. Each caption and link that it writes is new. */
function editLesson({ state, edit }, { kind, pick }, turn) {
  const ids = state.get().draft.slides.map(({ id }) => id);
  const id = pickFrom(ids, pick);
  const slide = { id: `id${turn}`, caption: `caption ${turn}`, link: `link ${turn}` };
  const edits = {
    add: appendSlides([slide]),
    caption: changeSlide(id, { caption: slide.caption }),
    link: changeSlide(id, { link: slide.link }),
    move: orderSlides([id, ...ids]),
    delete: deleteSlide(id),
    replace: () => ({ title: `title ${turn}`, slides: [slide] }),
  };
  edit(edits[kind]);
}
const EDITS = ['add', 'add', 'caption', 'link', 'move', 'delete', 'replace'];

test('every caption and link stays reachable by Undo, unless its own tab took it back', () => {
  const property = fc.property(scripts(...EDITS, 'undo', 'undo', 'redo'), (script) => {
    const browser = openBrowser();
    const wanted = new Set();
    for (const [turn, action] of script.entries()) {
      const { tab, kind, pick } = action;
      const memory = browser.use(tab);
      const store = memory.get(createDraftStore);
      if (EDITS.includes(kind)) {
        // As in any editor, a new edit gives up what this tab wrote and then undid.
        for (const { to } of memory.get(editHistory).get().redo)
          for (const text of textsIn({ slides: to.map(({ slide }) => slide) }))
            if (script[text.split(' ')[1]].tab === tab) wanted.delete(text);
        editLesson(store, action, turn);
        for (const text of textsIn(store.state.get().draft))
          if (text.endsWith(` ${turn}`)) wanted.add(text);
      }
      if (kind === 'undo' || kind === 'redo') store[kind]();
      if (kind === 'fill') localStorage.quota = pick % 300;
      if (kind === 'free') localStorage.quota = Infinity;
      if (kind === 'reload' && store.state.get().saved) browser.reload();
      const { slides } = store.state.get().draft;
      expect(new Set(slides.map(({ id }) => id)).size).toBe(slides.length);
    }

    // Each tab presses Redo and then Undo as far as they go, and looks at the lesson every time.
    for (const tab of [0, 1]) {
      const memory = browser.use(tab);
      const store = memory.get(createDraftStore);
      const look = () => textsIn(store.state.get().draft).forEach((text) => wanted.delete(text));
      store.edit((draft) => draft);
      look();
      for (const button of ['redo', 'undo'])
        while (memory.get(editHistory).get()[button].length > 0) {
          store[button]();
          look();
        }
    }
    expect([...wanted]).toEqual([]);
  });
  fc.assert(property);
});

test('in one tab, Undo and Redo pass through exactly the versions that the lesson had', () => {
  const property = fc.property(scripts(...EDITS), (script) => {
    const store = openBrowser().use(0).get(createDraftStore);
    const versions = [store.state.get().draft];
    for (const [turn, action] of script.entries()) {
      if (EDITS.includes(action.kind)) editLesson(store, action, turn);
      if (action.kind === 'fill') localStorage.quota = action.pick % 300;
      const { draft } = store.state.get();
      if (JSON.stringify(draft) !== JSON.stringify(versions.at(-1))) versions.push(draft);
    }
    const press = (button) => () => {
      store[button]();
      return store.state.get().draft;
    };
    expect(versions.slice(1).map(press('undo'))).toEqual(versions.toReversed().slice(1));
    expect(versions.slice(1).map(press('redo'))).toEqual(versions.slice(1));
  });
  fc.assert(property);
});

test('Undo leaves a slide that another tab has written on, and makes no second copy of one', () => {
  const browser = openBrowser();
  const tab = (index) => browser.use(index).get(createDraftStore);
  tab(0).edit(appendSlides([{ id: 'a', caption: '', link: 'throw' }]));
  tab(1).edit(changeSlide('a', { caption: 'Theirs' }));
  tab(0).undo();
  expect(textsIn(tab(0).state.get().draft)).toEqual(['Theirs', 'throw']);

  // A duplicated tab starts with a copy of the first one's history.
  tab(0).edit(deleteSlide('a'));
  const history = browser.use(0).get(editHistory).get();
  browser.use(1).get(editHistory).set(history);
  tab(0).undo();
  tab(1).undo();
  expect(textsIn(tab(1).state.get().draft)).toEqual(['Theirs', 'throw']);
});
