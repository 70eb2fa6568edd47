// Finds the change of a deck that leads to its first wrong discard, and puts it into words.
import type { Astray } from '../../programs/following';
import { quoted } from '../../words';
import { frameAt, type ThrowRun } from '../run';
import type { Matched } from './match';

/** The index of the state to blame. A deck that is out of order for a while and recovers has none. */
export function findAstray(states: Matched[], cut: boolean): number | undefined {
  const lost = states.findIndex(({ fit }) => fit === 'lost');
  if (lost < 0 && (cut || states.at(-1)?.fit !== 'broken')) return undefined;

  let index = lost < 0 ? states.length - 1 : lost;
  // In a program that throws from the top, having the wrong card on top is already a fault.
  const throwsTop = states[index].leaving.includes(states[index - 1]?.cards[0]);
  const isFault = ({ fit, leaving }: Matched): boolean =>
    fit === 'broken' || (fit === 'turned' && throwsTop && leaving.length === 0);
  while (index > 1 && isFault(states[index - 1])) index--;

  // A card that was put back where it came from, and is then thrown, was meant to go under.
  const [taken, returned] = [states[index - 2], states[index - 1]];
  const wasPutBack = index === lost && throwsTop && taken?.cards.includes(returned.cards[0]) === false;
  return wasPutBack ? index - 1 : index;
}

/** `texts` are the cards as the program has them at that state, and `start` as it began. */
export function describeAstray(
  run: ThrowRun,
  [before, now]: Matched[],
  { line, start, texts }: { line: number; start: string[]; texts: string[] },
): Omit<Astray, 'step' | 'line'> {
  const name = (card: number): string => start[card - 1];
  const { next, deck } = frameAt(run, before.rightStep);
  const moved = name(deck[0]);
  const rule = !next
    ? `The rule stops when only card ${moved} is left.`
    : next.letter === 'D'
      ? `The rule throws card ${moved} away.`
      : `The rule puts card ${moved} at the bottom.`;

  const stranger = texts[now.cards.findIndex(Number.isNaN)];
  if (stranger !== undefined) {
    const did = `Line ${line} put ${quoted(stranger)} in the deck, which is not one of its cards.`;
    return { did, rule, card: stranger };
  }
  if (now.fit === 'lost') {
    const card = name(now.leaving.find((one) => run.turns[one - 1] > now.thrown) ?? now.leaving[0]);
    const due = name(run.discarded[before.thrown] ?? run.remaining);
    return {
      did: `Line ${line} took card ${card} out of the deck for good.`,
      rule: card === moved ? rule : `The next card that the rule throws away is ${due}.`,
      card,
    };
  }
  const twice = texts.find((text, place) => texts.indexOf(text) < place);
  if (twice !== undefined)
    return { did: `Line ${line} left card ${twice} in the deck twice.`, rule, card: twice };

  const place = texts.indexOf(moved) + 1;
  if (place === 1 && !before.cards.includes(deck[0]))
    return { did: `Line ${line} put card ${moved} back on top.`, rule, card: moved };
  if (place > 1 && place < texts.length && now.fit === 'broken')
    return { did: `Line ${line} put card ${moved} in place ${place}.`, rule, card: moved };
  if (place === texts.length && next?.letter === 'D')
    return { did: `Line ${line} put card ${moved} at the bottom.`, rule, card: moved };
  if (now.fit === 'broken') return { did: `Line ${line} changed the order of the cards.`, rule };
  const due = name(run.discarded[before.thrown] ?? run.remaining);
  return {
    did: `Line ${line} brought card ${texts[0]} to the top.`,
    rule: `The next card that the rule throws away is ${due}.`,
    card: texts[0],
  };
}
