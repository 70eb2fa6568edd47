import { FIELD_LIMIT, graphemes, SEPARATOR, tidy, unwrap } from '../../input/text';
import { t } from '../../messages/t';
import { fail, ok, type Parsed } from '../../parsed';
import { quoted, sentences } from '../../words';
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

export const sampleWords = (): string =>
  // Translators: a sample deck, with a plain comma between its three words.
  t('red, blue, red');

const refuse = (cause: string): Parsed<Deck> =>
  fail(
    sentences(
      cause,
      t('Use 1 to {most, plural, one {# card} other {# cards}}, as in 01102 or {words}.', {
        most: DECK_LIMIT,
        words: sampleWords(),
      }),
    ),
  );

export function parseDeck(typed: string): Parsed<Deck> {
  if (typed.length > FIELD_LIMIT) return refuse(t('This is far too long.'));
  const text = firstDeck(tidy(typed));
  const labels = splitLabels(text);
  const count = labels.length;
  if (count === 0) return refuse(t('A deck needs at least one card.'));
  if (count > DECK_LIMIT)
    return refuse(t('There {count, plural, one {is # card} other {are # cards}}.', { count }));
  const long = labels.find((label) => graphemes(label).length > LABEL_LIMIT);
  if (long)
    return fail(
      t(
        '{text} is too long. A label has at most {most, plural, one {# character} other {# characters}}.',
        { text: quoted(long), most: LABEL_LIMIT },
      ),
    );

  const folded = labels.map((label) => label.toLowerCase());
  const value = folded.map((label) => labels[folded.indexOf(label)]);
  const likely = likelyDeck(text, labels);
  if (likely === undefined) return ok(value);
  const notice = t(
    'This is read as {count, plural, one {# card} other {# cards}} of {colors, plural, one {# color} other {# colors}}. Did you mean {likely}?',
    { count, colors: new Set(value).size, likely: quoted(likely) },
  );
  return { ok: true, value, notice, likely };
}

/** The shortest text that `parseDeck` reads back as the same deck, with no notice. */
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
