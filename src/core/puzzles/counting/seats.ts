import { foldText } from '../../input/text';
import { t } from '../../messages/t';

/** The seats of the players who have a typed name, or else of those whose names start with it. */
export function seatsNamed(names: readonly string[], typed: string): number[] {
  const text = foldText(typed);
  const seatsWhere = (fits: (name: string) => boolean): number[] =>
    names.flatMap((name, index) => (fits(foldText(name)) ? [index + 1] : []));
  const exact = seatsWhere((name) => name === text);
  return exact.length > 0 || !/\p{L}/u.test(text)
    ? exact
    : seatsWhere((name) => name.startsWith(text));
}

/** A seat's number, without the words that go with it in English or in the page's language. */
export function seatNumber(typed: string): string {
  const phrases = [t('player {seat}', { seat: 0 }), t('Seat'), 'player', 'seat'];
  const words = foldText(phrases.join(' ')).split(/[\s0]+/);
  return words.reduce((rest, word) => rest.replace(word, ''), foldText(typed));
}
