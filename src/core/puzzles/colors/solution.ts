import { t } from '../../messages/t';
import { cppLiteral, listLiteral, literal } from '../literals';
import { programFrom, type Trace } from '../solution';
import { type ColorFrame, type ColorRun, type ColorSetup, reachesRepeat } from './run';

const python = ({ deck, gap }: ColorSetup): string => `
        | deck = ${listLiteral(deck)}
        | seen = {}
        | while tuple(deck) not in seen:
        |   seen[tuple(deck)] = len(seen)
   move |   top = deck[0]
   move |   last = len(deck) - 1
   move |   while deck[last] != top:
   seek |     last -= 1
   move |   deck.insert(last + ${gap + 1}, top)
   move |   deck.pop(0)
    end | transient = seen[tuple(deck)]
    end | cycle = len(seen) - transient
      ~ | print("Transient:", transient)
      ~ | print("Cycle:", cycle)
      ~ | print("First repeat:", len(seen))`;

const javascript = ({ deck, gap }: ColorSetup): string => `
        | const deck = ${listLiteral(deck)};
        | const seen = new Map();
        | while (!seen.has(deck.join())) {
        |   seen.set(deck.join(), seen.size);
   move |   const top = deck[0];
   move |   const last = deck.lastIndexOf(top);
   move |   deck.splice(last + ${gap + 1}, 0, top);
   move |   deck.shift();
        | }
    end | const transient = seen.get(deck.join());
    end | const cycle = seen.size - transient;
      ~ | console.log("Transient: " + transient);
      ~ | console.log("Cycle: " + cycle);
      ~ | console.log("First repeat: " + seen.size);`;

const cpp = ({ deck, gap }: ColorSetup): string => `
      ~ | #include <algorithm>
      ~ | #include <iostream>
      ~ | #include <map>
      ~ | #include <string>
      ~ | #include <vector>
      ~ | using namespace std;
      ~ |
      ~ | int main() {
        |   vector<string> deck = ${cppLiteral(deck)};
        |   map<vector<string>, int> seen;
        |   int n = deck.size();
        |   while (!seen.count(deck)) {
        |     seen.emplace(deck, seen.size());
   move |     string top = deck[0];
   move |     int last = n - 1;
   move |     while (deck[last] != top)
   seek |       last--;
   move |     int to = min(last + ${gap + 1}, n);
   move |     deck.insert(deck.begin() + to, top);
   move |     deck.erase(deck.begin());
        |   }
    end |   int transient = seen[deck];
    end |   int cycle = seen.size() - transient;
      ~ |   cout << "Transient: " << transient << "\\n";
      ~ |   cout << "Cycle: " << cycle << "\\n";
      ~ |   cout << "First repeat: " << seen.size() << "\\n";
      ~ | }`;

/** Java reserves the word `transient`, so that variable is `transient_`. */
const java = ({ deck, gap }: ColorSetup): string => `
      ~ | import java.util.*;
      ~ |
      ~ | public class Main {
      ~ |   public static void main(String[] args) {
        |     var deck = new ArrayList<>(List.of${literal(deck, '()')});
        |     var seen = new HashMap<List<String>, Integer>();
        |     int n = deck.size();
        |     while (!seen.containsKey(deck)) {
        |       seen.put(List.copyOf(deck), seen.size());
   move |       String top = deck.get(0);
   move |       int last = deck.lastIndexOf(top);
   move |       deck.add(Math.min(last + ${gap + 1}, n), top);
   move |       deck.remove(0);
        |     }
    end |     int transient_ = seen.get(deck);
    end |     int cycle = seen.size() - transient_;
      ~ |     System.out.println("Transient: " + transient_);
      ~ |     System.out.println("Cycle: " + cycle);
      ~ |     System.out.println("First repeat: " + seen.size());
      ~ |   }
      ~ | }`;

export const program = programFrom({ python, javascript, cpp, java });

/** Highlights the move that the stage is about to make. */
export function trace(run: ColorRun, { step, deck, next }: ColorFrame): Trace {
  if (next) {
    return {
      marks: next.lastMatch < deck.length - 1 ? ['move', 'seek'] : ['move'],
      variables: { top: next.label, last: next.lastMatch, [t('decks seen')]: step + 1 },
    };
  }
  if (!reachesRepeat(run)) return { marks: [], variables: { [t('decks seen')]: step } };
  return {
    marks: ['end'],
    variables: { transient: String(run.measures.transient), cycle: String(run.measures.cycle) },
  };
}
