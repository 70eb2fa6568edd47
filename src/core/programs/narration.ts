// What a line did, in one sentence.
import { t } from '../messages/t';
import type { Narration } from '../puzzles/puzzle';
import { quoted } from '../words';
import { movedCard } from './cards';
import type { ProgramFrame } from './frame';
import type { ProgramRun } from './review';

function describeDeck(
  before: ProgramFrame,
  { line = 0, deck, right }: ProgramFrame,
): string | undefined {
  if (!deck) return undefined;
  if (!before.deck || before.right?.setup !== right?.setup)
    return t('Line {line} made a deck of {count, plural, one {# card} other {# cards}}.', {
      line,
      count: deck.length,
    });
  if (deck.length === before.deck.length && before.deck.every(({ id }, at) => id === deck[at].id))
    return undefined;

  const moved = movedCard(before.deck, deck);
  if (!moved) return t('Line {line} changed the deck.', { line });
  const { text: card, flaw } = moved;
  const place = deck.findIndex(({ id }) => id === moved.id) + 1;
  if (place === 0) return t('Line {line} took card {card} out of the deck.', { line, card });
  if (flaw === 'not-a-card')
    return t('Line {line} put {text} in the deck, which is not one of its cards.', {
      line,
      text: quoted(card),
    });
  if (flaw === 'doubled')
    return t('Line {line} put a copy of card {card} in place {place}.', { line, card, place });
  return place === deck.length
    ? t('Line {line} put card {card} at the bottom.', { line, card })
    : t('Line {line} put card {card} in place {place}.', { line, card, place });
}

function describeLine(output: string, before: ProgramFrame, now: ProgramFrame): string {
  const { line = 0, turn } = now;
  const change = describeDeck(before, now);
  if (change) return change;
  if (turn && turn !== before.turn && turn.seat !== null)
    return t('Line {line} gave {number, number} to player {player}.', {
      line,
      number: turn.number,
      player: String(turn.seat).replace('-', '−'),
    });
  const printed = output.slice(before.printed, now.printed).trim();
  if (printed) return t('Line {line} printed {text}.', { line, text: quoted(printed) });
  const changed = now.variables.filter((variable) => variable.changed);
  return changed.length === 1
    ? t('Line {line} set {variable}.', { line, variable: changed[0].name })
    : t('Line {line} ran.', { line });
}

export function narrateLine(run: ProgramRun, before: ProgramFrame, now: ProgramFrame): Narration {
  if (now.step === 0) return { made: t('No line has run yet.'), next: '' };
  if (now.highlight) return { made: now.highlight.narration, next: '' };
  const made = describeLine(run.trace.output, before, now);
  if (now.step < run.trace.lines.length) return { made, next: '' };
  if (run.trace.cut) return { made, next: t('No later step was recorded.') };
  if (!run.trouble) return { made, next: t('The program has finished.') };
  const line = run.trouble.line ?? now.line ?? 0;
  return { made: t('The program stopped at line {line}.', { line }), next: '' };
}
