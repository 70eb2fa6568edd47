import { literal } from '../../literals';
import { when } from '../../solution';
import type { ThrowSetup } from '../setup';
import { COMMENTS, dealOf } from './deal';

export function python(setup: ThrowSetup): string {
  const deal = dealOf(setup, (letter) => Array.from(letter).length === 1);
  const { n, labels, stacked, loop, pattern } = deal;
  const [under, discard] = ['deck.append(deck.popleft())', 'out.append(deck.popleft())'];

  const data = {
    textbook: '',
    pattern: `
        | pattern = [${pattern.map(({ letter, count }) => `("${letter}", ${count})`).join(', ')}]`,
    spell: `
        | words = ${literal(deal.words, '[]')}`,
    rhyme: `
        | rhyme = ${literal(deal.rhyme, '[]')}`,
  };
  const body = {
    textbook: `
      D |     ${discard}
      U |     ${under}`,
    pattern: `
        |     for move, count in pattern:
        |       if move == "U":
        |         # ${COMMENTS.laps()}
        |         for _ in range(count % len(deck)):
      U |           ${under}
        |       else:
        |         for _ in range(min(count, len(deck) - 1)):
      D |           ${discard}`,
    spell: `
        |     word = words[len(out) % len(words)]
        |     for letter in word${when(deal.onlast, '[:-1]')}:
      U |       ${under}
      D |     ${discard}`,
    rhyme: `
        |     for word in rhyme[:-1]:
      U |       ${under}
      D |     ${discard}`,
  };

  return `
      ~ | from collections import deque
      ~ |
        | cards = ${labels.length > 0 ? literal(labels, '[]') : `list(range(1, ${n} + 1))`}${data[loop]}
        |
        | def deal(cards):
        |   deck, out = deque(cards), []
        |   while len(deck) > 1:${body[loop]}
    end |   return out + [deck[0]]${when(
      stacked,
      `
        |
        | # ${COMMENTS.stack()}
        | places = deal(range(len(cards)))
        | for place, card in zip(places, cards[:]):
        |   cards[place] = card`,
    )}
      ~ |${when(
        stacked,
        `
      ~ | print("Start:", ", ".join(map(str, cards)))`,
      )}
      ~ | *thrown, last = deal(cards)
      ~ | print("Discarded cards:" + ",".join(f" {card}" for card in thrown))
      ~ | print("Remaining card:", last)`;
}
