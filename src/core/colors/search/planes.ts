/** The color that stands for a face-down card: all four of its bits are set. */
export const FACE_DOWN = 15;

/**
 * A row of cards as four bit planes: bit i of `p2` is bit 2 of the color at place i, and place 0
 * is the top. A set of places is a bit mask too, so one operation acts on every card at once.
 */
export class Planes {
  p0 = 0;
  p1 = 0;
  p2 = 0;
  p3 = 0;
  /** The set of all places. */
  readonly places: number;

  constructor(private readonly size: number) {
    this.places = (1 << size) - 1;
  }

  copy(source: Planes): void {
    this.p0 = source.p0;
    this.p1 = source.p1;
    this.p2 = source.p2;
    this.p3 = source.p3;
  }

  equals(other: Planes): boolean {
    const { p0, p1, p2, p3 } = this;
    return ((p0 ^ other.p0) | (p1 ^ other.p1) | (p2 ^ other.p2) | (p3 ^ other.p3)) === 0;
  }

  colorAt(place: number): number {
    return (
      ((this.p0 >> place) & 1) |
      (((this.p1 >> place) & 1) << 1) |
      (((this.p2 >> place) & 1) << 2) |
      (((this.p3 >> place) & 1) << 3)
    );
  }

  colors(): number[] {
    return Array.from({ length: this.size }, (_, place) => this.colorAt(place));
  }

  placesOf(color: number): number {
    const others =
      (this.p0 ^ spread(color, 0)) |
      (this.p1 ^ spread(color, 1)) |
      (this.p2 ^ spread(color, 2)) |
      (this.p3 ^ spread(color, 3));
    return this.places & ~others;
  }

  faceDown(): number {
    return this.p0 & this.p1 & this.p2 & this.p3;
  }

  paint(places: number, color: number): void {
    this.p0 = blend(this.p0, spread(color, 0), places);
    this.p1 = blend(this.p1, spread(color, 1), places);
    this.p2 = blend(this.p2, spread(color, 2), places);
    this.p3 = blend(this.p3, spread(color, 3), places);
  }

  /** Plays one move. The top card must be face up. */
  move(): void {
    const { p0, p1, p2, p3, places } = this;
    const others = unlikeTop(p0) | unlikeTop(p1) | unlikeTop(p2) | unlikeTop(p3);
    const rising = risingPlaces(places & ~others, places);
    this.p0 = sinkTop(p0, rising);
    this.p1 = sinkTop(p1, rising);
    this.p2 = sinkTop(p2, rising);
    this.p3 = sinkTop(p3, rising);
  }
}

/** The first place of a set that is not empty. Negation keeps the lowest bit and flips the rest. */
export function firstPlace(places: number): number {
  return 31 - Math.clz32(places & -places);
}

/** Copies one bit of a value to all 32, since −1 is all ones. */
function spread(value: number, bit: number): number {
  return -((value >> bit) & 1) | 0;
}

/** Takes `inside` at the given places, and `outside` at the rest. */
function blend(outside: number, inside: number, places: number): number {
  return outside ^ ((outside ^ inside) & places);
}

/** The places where a plane differs from its top card. */
function unlikeTop(plane: number): number {
  return plane ^ spread(plane, 0);
}

/**
 * The places that a move refills from below: those up to the last match, because the card after
 * that match rises too. The bottom place has nothing below it, so it is never one of them.
 */
function risingPlaces(matches: number, places: number): number {
  return (-1 >>> Math.clz32(matches)) & (places >> 1);
}

/** Shifts the rising cards up, and puts the top card in the place after them, `rising + 1`. */
function sinkTop(plane: number, rising: number): number {
  return blend(plane, plane >> 1, rising) ^ (unlikeTop(plane) & (rising + 1));
}
