/** Each step of the proof in docs/cycles.md, on every deck of up to 8 cards, against plain play. */
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import {
  baseOf,
  cycleOf,
  headLength,
  layerOf,
  layersOf,
  moveKind,
  peel,
  weave,
} from '../../../src/core/puzzles/colors/layers';
import { decksUpTo, moveByHand, playByHand } from './byHand';

const move = (deck) => moveByHand([...deck.keys()], deck).map((card) => deck[card]);
const measuresOf = (deck) => playByHand(deck).measures;
const headOf = (deck) => deck.slice(0, headLength(deck));
const leadOf = (deck) => headOf(deck).at(-1);
const same = (a, b) => a.join() === b.join();
const lap = (deck) => playByHand(deck).orders.map((order) => order.map((card) => deck[card]));

const all = decksUpTo(8);
const mixed = all.filter((deck) => new Set(deck).size > 1);
const onCycle = all.filter((deck) => measuresOf(deck).transient === 0);
const looping = onCycle.filter((deck) => new Set(deck).size > 1);
const layered = mixed.filter((deck) => layerOf(deck));
const whose = (decks, kind) => decks.filter((deck) => moveKind(deck) === kind);

function expectOfEach(decks, claim) {
  expect(decks.length).toBeGreaterThan(0);
  expect(decks.filter((deck) => !claim(deck)).map((deck) => deck.join(''))).toEqual([]);
}

describe('the head', () => {
  test('ends at the first card with none of its color below it', () => {
    expect(
      ['0120323', '01012', '000', '10'].map((deck) => headOf(Array.from(deck)).join('')),
    ).toEqual(['01', '010', '000', '1']);
  });

  test.each([
    ['pass', (head) => head.slice(1)],
    ['hop', (head, below) => [...head.slice(1), below, head[0]]],
    ['swap', (head, below) => [...head.slice(1), below]],
  ])('changes as it should in a %s', (kind, after) => {
    expectOfEach(whose(mixed, kind), (deck) =>
      same(headOf(move(deck)), after(headOf(deck), deck[headLength(deck)])),
    );
  });
});

describe('on a cycle', () => {
  test('neighbors in the head differ', () => {
    expectOfEach(looping, (deck) => headOf(deck).every((color, at) => color !== deck[at - 1]));
  });

  test.each([
    ['hop', 'pass'],
    ['pass', 'hop'],
    ['swap', 'swap'],
  ])('a %s is followed by a %s', (kind, next) => {
    expectOfEach(whose(looping, kind), (deck) => moveKind(move(deck)) === next);
  });

  test('a deck that swaps is two colors in turn, above cards that never move', () => {
    expectOfEach(whose(looping, 'swap'), (deck) => {
      const { moving } = baseOf(deck);
      const [a, b] = deck;
      const still = deck.slice(moving);
      const turns = (first, second) => range(1, moving / 2).flatMap(() => [first, second]);
      return (
        same(deck, [...turns(a, b), ...still]) &&
        same(move(deck), [...turns(b, a), ...still]) &&
        measuresOf(deck).cycle === 2
      );
    });
  });

  test('any other deck has a layer, over a deck with half its cycle', () => {
    expectOfEach([...whose(looping, 'hop'), ...whose(looping, 'pass')], (deck) => {
      const { transient, cycle } = measuresOf(peel(deck, layerOf(deck).color));
      return transient === 0 && 2 * cycle === measuresOf(deck).cycle;
    });
  });
});

describe('beneath a layer', () => {
  test('a hop changes nothing, and a pass is one move', () => {
    expectOfEach(layered, (deck) => {
      const rest = peel(deck, leadOf(deck));
      return same(peel(move(deck), leadOf(deck)), moveKind(deck) === 'hop' ? rest : move(rest));
    });
  });

  test('the head must be longer than the layer for it to hop', () => {
    for (const size of range(1, 4)) {
      const decks = all.filter(({ length }) => length >= size);
      expectOfEach(decks, (deck) => {
        const hops = layerOf(weave(deck, 'new', size));
        return (hops?.color === 'new' && hops.next === 'hop') === headLength(deck) > size;
      });
    }
  });

  test('a cycle whose head is always longer is doubled', () => {
    for (const size of range(1, 3)) {
      const roomy = onCycle.filter((deck) => lap(deck).every((each) => headLength(each) > size));
      expectOfEach(roomy, (deck) => {
        const { transient, cycle } = measuresOf(weave(deck, 'new', size));
        return transient === 0 && cycle === 2 * measuresOf(deck).cycle;
      });
    }
  });
});

describe('peeling to the end', () => {
  test('finds a base exactly on the cycle, and the layers then give its length', () => {
    expectOfEach(all, (deck) => {
      const [layering, { transient, cycle }] = [layersOf(deck), measuresOf(deck)];
      return layering.base ? transient === 0 && cycleOf(layering) === BigInt(cycle) : transient > 0;
    });
  });

  test('names the color that plays next: the first layer to hop, or else the rest’s top card', () => {
    expectOfEach(all, (deck) => {
      const { layers, rest } = layersOf(deck);
      return deck[0] === (layers.find(({ next }) => next === 'hop')?.color ?? rest[0]);
    });
  });

  test('finds 2 cards or more in each layer but the first, and 3 or more beneath two layers', () => {
    expectOfEach(onCycle, (deck) => {
      const { layers, base } = layersOf(deck);
      const fewest =
        base.cycle === 2 ? (layers.length > 0 ? 4 : 2) : Math.min(layers.length + 1, 3);
      return layers.slice(1).every(({ size }) => size >= 2) && base.moving >= fewest;
    });
  });

  test('so a cycle of 2^k, from 4 up, takes 2k + 1 cards', () => {
    expectOfEach(onCycle, (deck) => {
      const k = Math.log2(measuresOf(deck).cycle);
      return Number.isInteger(k) && (k < 2 || deck.length >= 2 * k + 1);
    });
  });
});
