// What a line did, in one sentence.
import type { Narration } from '../puzzles/puzzle';
import { grouped, plural, quoted } from '../words';
import { movedCard } from './cards';
import type { ProgramFrame } from './frame';
import type { ProgramRun } from './review';

function describeDeck(
  before: ProgramFrame,
  { line, deck, right }: ProgramFrame,
): string | undefined {
  if (!deck) return undefined;
  if (!before.deck || before.right?.setup !== right?.setup)
    return `Line ${line} made a deck of ${plural(deck.length, 'card')}.`;
  if (deck.length === before.deck.length && before.deck.every(({ id }, at) => id === deck[at].id))
    return undefined;

  const card = movedCard(before.deck, deck);
  if (!card) return `Line ${line} changed the deck.`;
  const place = deck.findIndex(({ id }) => id === card.id) + 1;
  if (place === 0) return `Line ${line} took card ${card.text} out of the deck.`;
  if (card.flaw === 'not-a-card')
    return `Line ${line} put ${quoted(card.text)} in the deck, which is not one of its cards.`;
  if (card.flaw === 'doubled')
    return `Line ${line} put a copy of card ${card.text} in place ${place}.`;
  return place === deck.length
    ? `Line ${line} put card ${card.text} at the bottom.`
    : `Line ${line} put card ${card.text} in place ${place}.`;
}

function describeLine(before: ProgramFrame, now: ProgramFrame): string {
  const { line, astray, turn } = now;
  if (astray) return `${astray.did} ${astray.rule}`;
  const change = describeDeck(before, now);
  if (change) return change;
  if (turn && turn !== before.turn && turn.seat !== null)
    return `Line ${line} gave ${grouped(turn.number)} to seat ${turn.seat}.`;
  const printed = now.printed.slice(before.printed.length).trim();
  if (printed) return `Line ${line} printed ${quoted(printed)}.`;
  const changed = now.variables.filter((variable) => variable.changed);
  return changed.length === 1 ? `Line ${line} set ${changed[0].name}.` : `Line ${line} ran.`;
}

export function narrateLine(run: ProgramRun, before: ProgramFrame, now: ProgramFrame): Narration {
  if (now.step === 0) return { made: 'No line has run yet.', next: '' };
  const made = describeLine(before, now);
  if (now.step < run.lastStep) return { made, next: '' };
  if (run.trace.cut) return { made, next: 'No later step was recorded.' };
  if (!run.trouble) return { made, next: 'The program has finished.' };
  return { made: `The program stopped at line ${run.trouble.line ?? now.line}.`, next: '' };
}
