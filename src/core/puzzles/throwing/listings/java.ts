import { javaEncoding, literal } from '../../literals';
import { when } from '../../solution';
import type { ThrowSetup } from '../setup';
import { COMMENTS, dealOf } from './deal';

export function java(setup: ThrowSetup): string {
  const deal = dealOf(setup, (letter) => letter.length === 1);
  const { n, labels, stacked, loop, pattern, words } = deal;
  const labeled = labels.length > 0;
  const areStrings = typeof words[0] === 'string';
  const [under, discard] = ['deck.add(deck.remove());', 'out.add(deck.remove());'];

  const data = {
    textbook: '',
    pattern: `
        |   static String moves = "${pattern.map(({ letter }) => letter).join('')}";
        |   static int[] counts = {${pattern.map(({ count }) => count).join(', ')}};
        |`,
    spell: `
        |   static String[]${when(!areStrings, '[]')} words = ${literal(words, '{}')};
        |`,
    rhyme: `
        |   static String[] rhyme = ${literal(deal.rhyme, '{}')};
        |`,
  };
  const body = {
    textbook: `
      D |       ${discard}
      U |       ${under}`,
    pattern: `
        |       for (int k = 0; k < counts.length; k++) {
        |         if (moves.charAt(k) == 'U')
        |           // ${COMMENTS.laps()}
        |           for (int i = counts[k] % deck.size(); i > 0; i--)
      U |             ${under}
        |         else
        |           for (int i = 0; i < counts[k] && deck.size() > 1; i++)
      D |             ${discard}
        |       }`,
    spell: `
        |       var word = words[out.size() % words.length];
        |       for (int i = 0; i < word.length${when(areStrings, '()')}${when(deal.onlast, ' - 1')}; i++)
      U |         ${under}
      D |       ${discard}`,
    rhyme: `
        |       for (int i = 0; i < rhyme.length - 1; i++)
      U |         ${under}
      D |       ${discard}`,
  };

  return `
      ~ | import java.util.*;
      ~ |
      ~ | public class Main {${data[loop]}
        |   static <T> List<T> deal(List<T> cards) {
        |     Queue<T> deck = new ArrayDeque<>(cards);
        |     List<T> out = new ArrayList<>();
        |     while (deck.size() > 1) {${body[loop]}
        |     }
    end |     out.add(deck.remove());
    end |     return out;
        |   }
      ~ |
      ~ |   static void print(String heading, List<?> cards) {
      ~ |     var line = new StringJoiner(",", heading, "");
      ~ |     for (var card : cards) line.add(" " + card);
      ~ |     System.out.println(line);
      ~ |   }
      ~ |
      ~ |   public static void main(String[] args) {${javaEncoding(labels)}
      ~ |     int n = ${n};
      ~ |     ${
        labeled
          ? `var cards = Arrays.asList${literal(labels, '()')};`
          : `var cards = new ArrayList<Integer>();
      ~ |     for (int card = 1; card <= n; card++) cards.add(card);`
      }${when(
        stacked,
        `
      ~ |     // ${COMMENTS.stack()}
      ~ |     var places = new ArrayList<Integer>();
      ~ |     for (int place = 0; place < n; place++) places.add(place);
      ~ |     var inOrder = List.copyOf(cards).iterator();
      ~ |     for (int place : deal(places)) cards.set(place, inOrder.next());
      ~ |     print("Start:", cards);`,
      )}
      ~ |     var out = deal(cards);
      ~ |     print("Discarded cards:", out.subList(0, n - 1));
      ~ |     print("Remaining card:", out.subList(n - 1, n));
      ~ |   }
      ~ | }`;
}
