import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK_LIMIT } from '../../../src/core/puzzles/colors/deck';
import { editingReducer, startEditing } from '../../../src/panels/colors/editing';

const after = (deck, ...actions) => actions.reduce(editingReducer, startEditing(Array.from(deck)));
const UNDO = { type: 'undo' };
const recolor = (color) => ({ type: 'recolor', color });
const replace = (deck) => ({ type: 'replace', deck: Array.from(deck) });

test('a deck from outside is one step, with its own colors', () => {
  const own = after('011', recolor('2'));
  const replaced = editingReducer(own, replace('ab'));
  expect(replaced).toMatchObject({ deck: ['a', 'b'], colors: ['a', 'b', 'c'] });
  expect(editingReducer(replaced, UNDO)).toEqual(own);
});

test.each([
  ['the same color', '01', recolor('0')],
  ['the same deck', '01', replace('01')],
  ['removing the only card', '0', { type: 'remove' }],
  ['adding to a full deck', '0'.repeat(DECK_LIMIT), { type: 'add' }],
  ['undoing nothing', '01', UNDO],
])('%s changes nothing', (_name, deck, action) => {
  expect(after(deck, action)).toEqual(after(deck));
});

test('a color is spelled as the link will spell it', () => {
  expect(after('bA', recolor('a')).deck).toEqual(['a', 'a']);
});

test('a card is always chosen, and Undo goes back through every deck', () => {
  const actions = fc.oneof(
    fc.constantFrom({ type: 'add' }, { type: 'remove' }),
    fc.constantFrom('0', '1', 'a').map(recolor),
    fc.constantFrom('7', '0120', 'abcabc').map(replace),
    fc.integer({ min: -2, max: 9 }).map((place) => ({ type: 'select', place })),
  );
  fc.assert(
    fc.property(fc.array(actions), (list) => {
      let state = after('012');
      const decks = [];
      for (const action of list) {
        const next = editingReducer(state, action);
        if (next.deck.join() !== state.deck.join()) decks.unshift(state.deck);
        state = next;
        expect(state.colors).toContain(state.deck[state.selected]);
      }
      for (const deck of decks) expect((state = editingReducer(state, UNDO)).deck).toEqual(deck);
      expect(state.past).toEqual([]);
    }),
  );
});
