import { type Program, readListing, type Trace } from '../program';
import type { Language } from '../puzzle';
import { abridged } from '../words';
import { countOf, type Stroke } from './pattern';
import { countSteps, type ThrowFrame, type ThrowRun, type ThrowSetup } from './run';

/** The pattern as a string expression. A count that outlasts the run is cut, to keep it small. */
function patternSource(setup: ThrowSetup, repeat: (stroke: Stroke) => string): string {
  const { pattern } = setup;
  if (countOf(pattern) <= 16)
    return `"${pattern.map(({ letter, count }) => letter.repeat(count)).join('')}"`;
  const steps = Math.max(1, countSteps(setup));
  return pattern
    .map(({ letter, count }) => repeat({ letter, count: Math.min(count, steps) }))
    .join(' + ');
}

const callRepeat = ({ letter, count }: Stroke): string => `"${letter}".repeat(${count})`;

const when = (condition: boolean, lines: string): string => (condition ? lines : '');

const python = (setup: ThrowSetup): string => `
      ~ | from collections import deque
      ~ |
        | n = ${setup.n}
        | pattern = ${patternSource(setup, ({ letter, count }) => `"${letter}" * ${count}`)}
        |
        | def deal(cards):
        |   deck, out, i = deque(cards), [], 0
        |   while len(deck) > 1:
   take |     card = deck.popleft()
        |     if pattern[i] == "D":
      D |       out.append(card)
        |     else:
      U |       deck.append(card)
        |     i = (i + 1) % len(pattern)
    end |   return out + [deck[0]]
      ~ |
      ~ | cards = list(range(1, n + 1))${when(
        setup.stacked,
        `
        |
        | # Stack: the k-th place out gets k.
        | for k, place in enumerate(deal(cards)):
        |   cards[place - 1] = k + 1
      ~ | print("Start:", ", ".join(map(str, cards)))`,
      )}
      ~ | *thrown, last = deal(cards)
      ~ | print("Discarded cards:" + ",".join(f" {card}" for card in thrown))
      ~ | print("Remaining card:", last)`;

const javascript = (setup: ThrowSetup): string => `
        | const n = ${setup.n};
        | const pattern = ${patternSource(setup, callRepeat)};
        |
        | function deal(cards) {
        |   const deck = [...cards], out = [];
        |   // An index, as shift() is slow.
        |   let top = 0, i = 0;
        |   while (deck.length - top > 1) {
   take |     const card = deck[top++];
        |     if (pattern[i] === "D")
      D |       out.push(card);
      U |     else deck.push(card);
        |     i = (i + 1) % pattern.length;
        |   }
    end |   return [...out, deck[top]];
        | }
      ~ |
      ~ | const cards = Array.from({ length: n }, (_, k) => k + 1);${when(
        setup.stacked,
        `
        |
        | // Stack: the k-th place out gets k.
        | deal(cards).forEach((place, k) => {
        |   cards[place - 1] = k + 1;
        | });
      ~ | console.log("Start: " + cards.join(", "));`,
      )}
      ~ | const thrown = deal(cards);
      ~ | const last = thrown.pop();
      ~ | console.log("Discarded cards:" + thrown.map((card) => " " + card).join(","));
      ~ | console.log("Remaining card: " + last);`;

const cpp = (setup: ThrowSetup): string => `
      ~ | #include <deque>
      ~ | #include <iostream>
      ~ | #include <string>
      ~ | #include <vector>
      ~ | using namespace std;
      ~ |
        | const int n = ${setup.n};
        | const string pattern = ${patternSource(setup, ({ letter, count }) => `string(${count}, '${letter}')`)};
        |
        | vector<int> deal(deque<int> deck) {
        |   vector<int> out;
        |   size_t i = 0;
        |   while (deck.size() > 1) {
   take |     int card = deck.front();
   take |     deck.pop_front();
        |     if (pattern[i] == 'D')
      D |       out.push_back(card);
      U |     else deck.push_back(card);
        |     i = (i + 1) % pattern.size();
        |   }
    end |   out.push_back(deck.front());
    end |   return out;
        | }
      ~ |
      ~ | int main() {
      ~ |   deque<int> cards;
      ~ |   for (int card = 1; card <= n; card++) cards.push_back(card);${when(
        setup.stacked,
        `
      ~ |   // Stack: the k-th place out gets k.
      ~ |   int rank = 0;
      ~ |   for (int place : deal(cards)) cards[place - 1] = ++rank;
      ~ |   cout << "Start:";
      ~ |   for (int k = 0; k < n; k++) cout << (k ? ", " : " ") << cards[k];
      ~ |   cout << "\\n";`,
      )}
      ~ |   vector<int> out = deal(cards);
      ~ |   cout << "Discarded cards:";
      ~ |   for (int k = 0; k < n - 1; k++) cout << (k ? ", " : " ") << out[k];
      ~ |   cout << "\\nRemaining card: " << out.back() << "\\n";
      ~ | }`;

const java = (setup: ThrowSetup): string => `
      ~ | import java.util.*;
      ~ |
      ~ | public class Main {
        |   static int n = ${setup.n};
        |   static String pattern = ${patternSource(setup, callRepeat)};
        |
      ~ |   static List<Integer> deal(List<Integer> cards) {
        |     var deck = new ArrayDeque<>(cards);
        |     var out = new ArrayList<Integer>();
        |     int i = 0;
        |     while (deck.size() > 1) {
   take |       int card = deck.removeFirst();
        |       if (pattern.charAt(i) == 'D')
      D |         out.add(card);
      U |       else deck.addLast(card);
        |       i = (i + 1) % pattern.length();
        |     }
    end |     out.add(deck.getFirst());
      ~ |     return out;
      ~ |   }
      ~ |
      ~ |   static void print(String label, List<Integer> cards) {
      ~ |     var line = new StringJoiner(",", label, "");
      ~ |     for (int card : cards) line.add(" " + card);
      ~ |     System.out.println(line);
      ~ |   }
      ~ |
      ~ |   public static void main(String[] args) {
      ~ |     var cards = new ArrayList<Integer>();
      ~ |     for (int card = 1; card <= n; card++) cards.add(card);${when(
        setup.stacked,
        `
      ~ |     // Stack: the k-th place out gets k.
      ~ |     int rank = 0;
      ~ |     for (int place : deal(cards)) cards.set(place - 1, ++rank);
      ~ |     print("Start:", cards);`,
      )}
      ~ |     var out = deal(cards);
      ~ |     print("Discarded cards:", out.subList(0, n - 1));
      ~ |     print("Remaining card:", out.subList(n - 1, n));
      ~ |   }
      ~ | }`;

const LISTINGS: Partial<Record<Language, typeof python>> = { javascript, cpp, java };

export const program = (setup: ThrowSetup, language: Language): Program =>
  readListing((LISTINGS[language] ?? python)(setup));

/** Highlights the move that the stage is about to make. */
export const trace = ({ setup }: ThrowRun, { step, deck, discarded, next }: ThrowFrame): Trace => ({
  marks: next ? ['take', next.letter] : ['end'],
  variables: {
    i: step % countOf(setup.pattern),
    ...(next && { card: next.card }),
    deck: `[${abridged(deck, 7)}]`,
    out: `[${abridged(discarded, 7)}]`,
  },
});
