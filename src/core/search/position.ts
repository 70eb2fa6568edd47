import { SearchError } from './limits';
import { FACE_DOWN, firstPlace, Planes } from './planes';

/**
 * A row whose cards stay face down until they matter. It stands for every deck that leads to it.
 *
 * A color is open while its last card in the starting deck is turned up but has not been played.
 */
export class Position {
  readonly row: Planes;
  /** The open colors, one bit each. */
  open = 0;
  /**
   * The places of the cards that have not been played: the face-down ones, and each open color's
   * last starting card. They are the end of the starting deck, still in order.
   */
  unplayed: number;
  /** How many colors are face up. */
  private colors = 0;
  private readonly unnamed: Planes;

  /** The starting position: every card is face down. */
  constructor(size: number) {
    this.row = new Planes(size);
    this.unnamed = new Planes(size);
    this.row.paint(this.row.places, FACE_DOWN);
    this.unplayed = this.row.places;
  }

  /**
   * Becomes `parent` with its top card turned up. The branch taken is the choice of `last`, the
   * unplayed card that ends the top card's color in the starting deck: the top card itself, another
   * face-down card, which turns up too, or the last card of an open color.
   */
  reveal(parent: Position, last: number): void {
    const shown = parent.row.colorAt(last);
    const color = shown === FACE_DOWN ? parent.colors : shown;
    if (color === FACE_DOWN) throw new SearchError('A position has too many colors to hold.');
    this.row.copy(parent.row);
    this.row.paint(1 | (1 << last), color);
    this.open = last === 0 ? parent.open : parent.open | (1 << color);
    this.closeColorsAhead(parent.unplayed & ~1);
  }

  /**
   * Numbers the colors in order of first appearance, so that positions that differ only in their
   * names for colors become equal. Call it once the moves after a reveal have been played.
   */
  rename(): void {
    const { row, unnamed, open } = this;
    unnamed.copy(row);
    this.open = 0;
    this.unplayed = row.faceDown();
    this.colors = 0;
    for (let rest = row.places & ~this.unplayed; rest !== 0; this.colors++) {
      const first = firstPlace(rest);
      const color = unnamed.colorAt(first);
      const places = unnamed.matches(first);
      row.paint(places, this.colors);
      // Played cards land behind an open color's last starting card, so that one comes first.
      const isOpen = (open >> color) & 1;
      this.open |= isOpen << this.colors;
      this.unplayed |= isOpen << first;
      rest &= ~places;
    }
  }

  /**
   * Unplayed cards surface in order, so all those ahead of the next face-down card will be played
   * before the next branch. Closing their colors now spares a check at every move.
   */
  private closeColorsAhead(unplayed: number): void {
    const faceDown = this.row.faceDown();
    // Subtracting 1 sets the bits below the lowest one, or every bit if there is none.
    const ahead = (faceDown - 1) & ~faceDown;
    for (let rest = unplayed & ahead; rest !== 0; rest &= rest - 1) {
      this.open &= ~(1 << this.row.colorAt(firstPlace(rest)));
    }
  }
}
