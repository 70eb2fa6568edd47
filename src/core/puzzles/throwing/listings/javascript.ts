import { literal } from '../../literals';
import { when } from '../../solution';
import type { ThrowSetup } from '../setup';
import { COMMENTS, dealOf } from './deal';

/** Past this, engines copy the whole array at each shift(), and a deal takes minutes. */
const MOST_TO_SHIFT = 10_000;

export function javascript(setup: ThrowSetup): string {
  const deal = dealOf(setup, (letter) => letter.length === 1);
  const { n, labels, stacked, loop, pattern } = deal;
  const indexed = n > MOST_TO_SHIFT;
  const [take, size] = indexed
    ? ['deck[top++]', '(deck.length - top)']
    : ['deck.shift()', 'deck.length'];
  const [under, discard] = [`deck.push(${take});`, `out.push(${take});`];

  const data = {
    textbook: '',
    pattern: `
        | const pattern = [${pattern.map(({ letter, count }) => `["${letter}", ${count}]`).join(', ')}];`,
    spell: `
        | const words = ${literal(deal.words, '[]')};`,
    rhyme: `
        | const rhyme = ${literal(deal.rhyme, '[]')};`,
  };
  const body = {
    textbook: `
      D |     ${discard}
      U |     ${under}`,
    pattern: `
        |     for (const [move, count] of pattern) {
        |       if (move === "U")
        |         // ${COMMENTS.laps()}
        |         for (let i = count % ${size}; i > 0; i--)
      U |           ${under}
        |       else
        |         for (let i = 0; i < count && ${size} > 1; i++)
      D |           ${discard}
        |     }`,
    spell: `
        |     const word = words[out.length % words.length];
        |     for (const letter of word${when(deal.onlast, '.slice(0, -1)')})
      U |       ${under}
      D |     ${discard}`,
    rhyme: `
        |     for (const word of rhyme.slice(0, -1))
      U |       ${under}
      D |     ${discard}`,
  };

  return `
        | const cards = ${labels.length > 0 ? literal(labels, '[]') : `Array.from({ length: ${n} }, (_, k) => k + 1)`};${data[loop]}
        |
        | function deal(cards) {
        |   const deck = [...cards], out = [];${when(
          indexed,
          `
        |   // ${COMMENTS.index()}
        |   let top = 0;`,
        )}
        |   while (${size} > 1) {${body[loop]}
        |   }
    end |   return [...out, ${take}];
        | }${when(
          stacked,
          `
        |
        | // ${COMMENTS.stack()}
        | const places = deal(cards.keys());
        | [...cards].forEach((card, k) => {
        |   cards[places[k]] = card;
        | });`,
        )}
      ~ |${when(
        stacked,
        `
      ~ | console.log("Start: " + cards.join(", "));`,
      )}
      ~ | const thrown = deal(cards);
      ~ | const last = thrown.pop();
      ~ | console.log("Discarded cards:" + thrown.map((card) => " " + card).join(","));
      ~ | console.log("Remaining card: " + last);`;
}
