import type { Narration, Task } from '../puzzles/puzzle';
import { plural, quoted } from '../words';
import { labelOf, isName } from './labels';
import { formatPattern } from './pattern';
import type { ThrowFrame, ThrowMove, ThrowRun } from './run';
import type { ThrowSetup } from './setup';

const RULES: Record<string, string | undefined> = {
  DU: 'Throw the top card away, then move the next one to the bottom.',
  UD: 'Move the top card to the bottom, then throw the next one away.',
};

function ruleOf({ pattern, spell, onlast, rhyme, circle }: ThrowSetup): string {
  const text = formatPattern(pattern);
  const name = text.length > 12 ? 'the pattern' : text;
  if (circle) {
    if (rhyme) return 'Say the rhyme round the circle, a word to a seat. The last word is out.';
    if (!spell) return `Go round the circle repeating ${name}: U passes a seat, and D puts it out.`;
    return `Spell each word round the circle, a letter to a seat. The ${onlast ? 'last letter' : 'next seat'} is out.`;
  }
  if (rhyme) return 'Move a card to the bottom for each word, but throw one away on the last.';
  if (spell) {
    return `Move a card to the bottom for each letter of a word, ${onlast ? 'but throw one away on the last' : 'then throw one away'}.`;
  }
  return RULES[text] ?? `Repeat ${name}: D throws the top card away, and U moves it to the bottom.`;
}

export const describe = (setup: ThrowSetup): Task => ({
  rule: ruleOf(setup),
  question: setup.stacked
    ? 'This deck is stacked. How will it come out?'
    : `${setup.circle ? 'Who' : 'Which card'} is left?`,
});

const FATES = {
  row: {
    U: { made: 'went to the bottom', next: 'goes to the bottom' },
    D: { made: 'was thrown away', next: 'is thrown away' },
  },
  circle: {
    U: { made: 'was passed', next: 'is passed' },
    D: { made: 'went out', next: 'goes out' },
  },
};

/** The letter or word on which a move is made. The card after a spelled word has none. */
export const beatOf = ({ phrase, passed }: ThrowMove): string | undefined => phrase?.beats[passed];

/** What a move is made on, as in “On ‘moe’”. A pattern's moves need no such words. */
function occasionOf({ setup }: ThrowRun, move: ThrowMove): string | undefined {
  if (!move.phrase) return undefined;
  const beat = beatOf(move);
  if (beat === undefined) return `After ${quoted(move.phrase.text)}`;
  return `${setup.spell ? 'For' : 'On'} ${quoted(beat.replace(/\p{Terminal_Punctuation}+$/u, ''))}`;
}

export function narrate(run: ThrowRun, { deck, made, next }: ThrowFrame): Narration {
  const { n, circle } = run.setup;
  function fateOf({ card, letter }: ThrowMove): Narration {
    // A pupil is never thrown away.
    const named = letter === 'D' && isName(labelOf(run, card));
    return FATES[circle || named ? 'circle' : 'row'][letter];
  }
  const start = circle
    ? `The circle has ${plural(n, 'seat')}.`
    : `The deck has ${plural(n, 'card')}.`;
  return {
    made: made ? `${labelOf(run, made.card).title} ${fateOf(made).made}.` : start,
    next: next
      ? `${occasionOf(run, next) ?? 'Next'}, ${labelOf(run, next.card).name} ${fateOf(next).next}.`
      : `${labelOf(run, deck[0]).title} remains.`,
  };
}

export function explain(run: ThrowRun, { deck, next }: ThrowFrame): string {
  if (!next) return '';
  if (run.setup.circle) {
    return `The count goes clockwise to the next seat that is still in: ${labelOf(run, deck[1]).name}.`;
  }
  const occasion = occasionOf(run, next);
  const reason = occasion ? `${occasion},` : `The pattern is at ${next.letter}, so`;
  const place = next.letter === 'D' ? 'on the discard pile' : 'to the bottom of the deck';
  return `${reason} ${labelOf(run, next.card).name} goes ${place}.`;
}
