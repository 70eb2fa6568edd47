import { t } from '../../messages/t';
import { type Language, listLiteral, type Program, readListing, type Trace } from '../solution';
import { type ColorFrame, type ColorRun, type ColorSetup, reachesRepeat } from './run';

const python = ({ deck }: ColorSetup): string => `
        | deck = ${listLiteral(deck)}
        | seen = {}
        | while tuple(deck) not in seen:
        |   seen[tuple(deck)] = len(seen)
   move |   top = deck[0]
   move |   last = len(deck) - 1
   move |   while deck[last] != top:
   seek |     last -= 1
   move |   deck.insert(last + 2, top)
   move |   deck.pop(0)
    end | transient = seen[tuple(deck)]
    end | cycle = len(seen) - transient
      ~ | print("Transient:", transient)
      ~ | print("Cycle:", cycle)
      ~ | print("First repeat:", len(seen))`;

const javascript = ({ deck }: ColorSetup): string => `
        | const deck = ${listLiteral(deck)};
        | const seen = new Map();
        | while (!seen.has(deck.join())) {
        |   seen.set(deck.join(), seen.size);
   move |   const top = deck[0];
   move |   const last = deck.lastIndexOf(top);
   move |   deck.splice(last + 2, 0, top);
   move |   deck.shift();
        | }
    end | const transient = seen.get(deck.join());
    end | const cycle = seen.size - transient;
      ~ | console.log("Transient: " + transient);
      ~ | console.log("Cycle: " + cycle);
      ~ | console.log("First repeat: " + seen.size);`;

export const program = (setup: ColorSetup, language: Language): Program =>
  readListing(language === 'javascript' ? javascript(setup) : python(setup));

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
