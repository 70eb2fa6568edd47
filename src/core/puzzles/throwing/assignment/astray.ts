// Finds the change of a deck that leads to its first wrong discard, and puts it into words.
import { t } from '../../../messages/t';
import type { Astray } from '../../../programs/following';
import { lineDid } from '../../../programs/narration';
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
  const wasPutBack =
    index === lost && throwsTop && taken?.cards.includes(returned.cards[0]) === false;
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
    ? t('The rule stops when only card {card} is left.', { card: moved })
    : next.letter === 'D'
      ? t('The rule throws card {card} away.', { card: moved })
      : t('The rule puts card {card} at the bottom.', { card: moved });
  const nextOut = t('The next card that the rule throws away is {card}.', {
    card: name(run.discarded[before.thrown] ?? run.remaining),
  });

  const stranger = texts[now.cards.findIndex(Number.isNaN)];
  if (stranger !== undefined)
    return { did: lineDid.addStranger(line, stranger), rule, card: stranger };
  if (now.fit === 'lost') {
    const card = name(now.leaving.find((one) => run.turns[one - 1] > now.thrown) ?? now.leaving[0]);
    const did = t('Line {line} took card {card} out of the deck for good.', { line, card });
    return { did, rule: card === moved ? rule : nextOut, card };
  }
  const twice = texts.find((text, place) => texts.indexOf(text) < place);
  if (twice !== undefined) {
    const did = t('Line {line} left card {card} in the deck twice.', { line, card: twice });
    return { did, rule, card: twice };
  }

  const place = texts.indexOf(moved) + 1;
  if (place === 1 && !before.cards.includes(deck[0])) {
    const did = t('Line {line} put card {card} back on top.', { line, card: moved });
    return { did, rule, card: moved };
  }
  if (place > 1 && place < texts.length && now.fit === 'broken')
    return { did: lineDid.putInPlace(line, moved, place), rule, card: moved };
  if (place === texts.length && next?.letter === 'D')
    return { did: lineDid.putAtBottom(line, moved), rule, card: moved };
  if (now.fit === 'broken')
    return { did: t('Line {line} changed the order of the cards.', { line }), rule };
  const [card] = texts;
  const did = t('Line {line} brought card {card} to the top.', { line, card });
  return { did, rule: nextOut, card };
}
