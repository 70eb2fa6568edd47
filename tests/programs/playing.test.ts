import { expect, test } from 'vitest';
import { playableTrace } from '../../src/activities/code/playableTrace';
import { range } from '../../src/core/math';
import { frameAt } from '../../src/core/programs/frame';
import { narrateLine } from '../../src/core/programs/narration';
import { PANELS } from '../../src/panels/registry';
import { areaOf, piecesOf } from '../../src/scene/scene';
import { attempt, taskOf } from './inNode';

async function played(link, language, source) {
  const run = await attempt({ link, language, source, mostTests: 0 });
  const playable = playableTrace(PANELS[taskOf(link).puzzle.id], run, 0);
  const sceneAt = (step, size = { width: 800, height: 340, em: 16 }) =>
    playable.scene(playable.frameAt(step), { size, hidesMove: false, asksMoves: false });
  return { run, playable, sceneAt };
}

const LINKS = ['throw?n=1', 'throw?n=7', 'throw?n=120', 'count?to=25', 'colors'];

test.each(LINKS)('each starter of %s stays on a phone’s stage at every step', async (link) => {
  const { assignment, setup } = taskOf(link);
  const size = { width: 364, height: 300, em: 16 };
  for (const { source } of assignment.starters({ setup }, 'javascript')) {
    const { run, sceneAt } = await played(link, 'javascript', source);
    for (const step of range(0, run.trace.lines.length)) {
      const pieces = piecesOf(sceneAt(step, size));
      expect(new Set(pieces.map(({ id }) => id)).size).toBe(pieces.length);
      const fits = ({ x, y, width, height }) =>
        Math.abs(x - size.width / 2) + width / 2 <= size.width / 2 &&
        Math.abs(y - size.height / 2) + height / 2 <= size.height / 2;
      expect(pieces.filter((piece) => !fits(areaOf(piece)))).toEqual([]);
    }
  }
});

test('a wide stage shows a full pack whole, and only the ends of a long deck', async () => {
  async function shown(n) {
    const source = `const deck = Array.from({ length: ${n} }, (_, place) => place + 1);
while (deck.length > 1) {
  deck.shift();
  deck.push(deck.shift());
}`;
    const { sceneAt } = await played(`throw?n=${n}`, 'javascript', source);
    const { ownDeck } = sceneAt(1, { width: 1200, height: 700, em: 16 }).lists;
    return ownDeck.map(({ face }) => Number(face.label));
  }
  expect(await shown(54)).toEqual(range(1, 54));
  expect(await shown(200)).toEqual([...range(1, 40), ...range(182, 200)]);
});

const CARELESS = `const deck = [1, 2, 3, 4];
console.log(deck.shift());
let spare = 0;
deck.push(deck[0]);
deck.push(deck[9]);
deck.shift();`;

test('a copy, and what is no card, are said and shown as they are', async () => {
  const { run, sceneAt } = await played('throw?n=4', 'javascript', CARELESS);
  const spoken = sceneAt(5).lists.ownDeck.map((card) => card.spoken ?? card.face.label);
  expect(spoken).toEqual(['2', '3', '4', '2, a copy', 'undefined, not a card']);
  const said = (step) => narrateLine(run, frameAt(run, step - 1), frameAt(run, step)).made;
  expect([1, 2, 3].map(said)).toEqual([
    'Line 1 made a deck of 4 cards.',
    'Line 2 took card 1 out of the deck.',
    'Line 3 set spare.',
  ]);
});

test('a jump to the next change flies its card, and a jump over several does not', async () => {
  const { playable, sceneAt } = await played('throw?n=4', 'javascript', CARELESS);
  expect(playable.jumps(2).forward.to).toBe(4);
  expect(sceneAt(playable.flightBetween(2, 4)).move.piece).toBe(sceneAt(4).lists.ownDeck[3].id);
  expect(playable.flightBetween(1, 5)).toBeUndefined();
});
