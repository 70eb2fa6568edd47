import { FIELD_LIMIT, graphemes, SEPARATOR, tidy, unwrap } from '../input/text';
import { fail, ok, type Parsed } from '../parsed';
import { grouped, plural, quoted } from '../words';
import { likelyDeck } from './likelyDeck';

/** The cards' labels, top first. Cards of one color have the same label, letter for letter. */
export type Deck = readonly string[];

export const DECK_LIMIT = 104;
const LABEL_LIMIT = 12;

const ARROW = /(--?>|=>|[→⟶⇒↦➔➡])[^]*/u;

/** The first deck of a pasted trace, whether quotes enclose that deck or the whole trace. */
function firstDeck(text: string): string {
  const first = text.replace(ARROW, '').trim();
  return unwrap(unwrap(first) === first ? unwrap(text).replace(ARROW, '') : first);
}

function splitLabels(text: string): string[] {
  const separator = [SEPARATOR, /\s/].find((mark) => mark.test(text));
  const labels = separator ? text.split(separator) : graphemes(text);
  return labels.map((label) => unwrap(label).replace(/\s+/g, ' ')).filter(Boolean);
}

export function parseDeck(typed: string): Parsed<Deck> {
  const allowed = `Use 1 to ${DECK_LIMIT} cards, as in 01102 or red, blue, red.`;
  if (typed.length > FIELD_LIMIT) return fail(`This is far too long. ${allowed}`);
  const text = firstDeck(tidy(typed));
  const labels = splitLabels(text);
  if (labels.length === 0) return fail(`A deck needs at least one card. ${allowed}`);
  if (labels.length > DECK_LIMIT)
    return fail(`There are ${grouped(labels.length)} cards. ${allowed}`);
  const long = labels.find((label) => graphemes(label).length > LABEL_LIMIT);
  if (long)
    return fail(`${quoted(long)} is too long. A label has at most ${LABEL_LIMIT} characters.`);

  const folded = labels.map((label) => label.toLowerCase());
  const value = folded.map((label) => labels[folded.indexOf(label)]);
  const likely = likelyDeck(text, labels);
  if (likely === undefined) return ok(value);
  const read = `${plural(value.length, 'card')} of ${plural(new Set(value).size, 'color')}`;
  const notice = `This is read as ${read}. Did you mean ${quoted(likely)}?`;
  return { ok: true, value, notice, likely };
}

/** The shortest spelling that reads back as the same deck, beyond doubt. */
function spell(deck: Deck): string {
  const readsBack = (text: string): boolean => {
    const parsed = parseDeck(text);
    return parsed.ok && !parsed.notice && parsed.value.join('\n') === deck.join('\n');
  };
  const parted = deck.join(',');
  return [deck.join(''), parted, `${parted},`].find(readsBack) ?? `${parted},,`;
}

// A deck's link is written again at every step, and reading it back is too slow for that.
const spellings = new WeakMap<Deck, string>();

export function formatDeck(deck: Deck): string {
  const text = spellings.get(deck) ?? spell(deck);
  spellings.set(deck, text);
  return text;
}
