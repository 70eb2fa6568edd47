import { cppLiteral } from '../../literals';
import { when } from '../../solution';
import type { ThrowSetup } from '../setup';
import { COMMENTS, dealOf } from './deal';

export function cpp(setup: ThrowSetup): string {
  const deal = dealOf(setup, (letter) => /^\w$/.test(letter));
  const { n, labels, stacked, loop, pattern, words } = deal;
  const labeled = labels.length > 0;
  // Stacking deals the places first, so with labels one function deals two types.
  const generic = labeled && stacked;
  const type = labeled ? 'string' : 'int';
  const card = generic ? 'Card' : type;
  const move = (mark: 'U' | 'D', depth: number): string => `
      ${mark} | ${'  '.repeat(depth)}${mark === 'U' ? 'deck.push' : 'out.push_back'}(deck.front());
      ${mark} | ${'  '.repeat(depth)}deck.pop();`;

  const data = {
    textbook: '',
    pattern: `
        | vector<pair<char, int>> pattern = {${pattern.map(({ letter, count }) => `{'${letter}', ${count}}`).join(', ')}};
        |`,
    spell: `
        | vector<${typeof words[0] === 'string' ? 'string' : 'vector<string>'}> words = ${cppLiteral(words)};
        |`,
    rhyme: `
        | vector<string> rhyme = ${cppLiteral(deal.rhyme)};
        |`,
  };
  const body = {
    textbook: move('D', 2) + move('U', 2),
    pattern: `
        |     for (auto stroke : pattern) {
        |       int count = stroke.second;
        |       if (stroke.first == 'U')
        |         // ${COMMENTS.laps()}
        |         for (count %= deck.size(); count > 0; count--) {${move('U', 5)}
        |         }
        |       else
        |         for (; count > 0 && deck.size() > 1; count--) {${move('D', 5)}
        |         }
        |     }`,
    spell: `
        |     auto word = words[out.size() % words.size()];
        |     for (size_t i = 0; i < word.size()${when(deal.onlast, ' - 1')}; i++) {${move('U', 3)}
        |     }${move('D', 2)}`,
    rhyme: `
        |     for (size_t i = 0; i < rhyme.size() - 1; i++) {${move('U', 3)}
        |     }${move('D', 2)}`,
  };

  return `
      ~ | #include <iostream>
      ~ | #include <numeric>
      ~ | #include <queue>
      ~ | #include <string>
      ~ | #include <vector>
      ~ | using namespace std;
      ~ |${data[loop]}${when(
        generic,
        `
        | template <class Card>`,
      )}
        | vector<${card}> deal(vector<${card}> cards) {
        |   queue<${card}> deck;
        |   for (auto card : cards) deck.push(card);
        |   vector<${card}> out;
        |   while (deck.size() > 1) {${body[loop]}
        |   }
    end |   out.push_back(deck.front());
    end |   return out;
        | }
      ~ |
      ~ | int main() {
      ~ |   const int n = ${n};
      ~ |   ${
        labeled
          ? `vector<string> cards = ${cppLiteral(labels)};`
          : `vector<int> cards(n);
      ~ |   iota(cards.begin(), cards.end(), 1);`
      }${when(
        stacked,
        `
      ~ |   // ${COMMENTS.stack()}
      ~ |   vector<int> places(n);
      ~ |   iota(places.begin(), places.end(), 0);
      ~ |   places = deal(places);
      ~ |   auto inOrder = cards;
      ~ |   for (int k = 0; k < n; k++) cards[places[k]] = inOrder[k];
      ~ |   cout << "Start:";
      ~ |   for (int k = 0; k < n; k++) cout << (k ? ", " : " ") << cards[k];
      ~ |   cout << "\\n";`,
      )}
      ~ |   auto out = deal(cards);
      ~ |   cout << "Discarded cards:";
      ~ |   for (int k = 0; k < n - 1; k++) cout << (k ? ", " : " ") << out[k];
      ~ |   cout << "\\nRemaining card: " << out.back() << "\\n";
      ~ | }`;
}
