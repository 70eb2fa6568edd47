/** The color that stands for a face-down card: all four of its bits are set. */
export const FACE_DOWN = 15;

/**
 * A row of cards as four bit planes: bit i of `p2` is bit 2 of the color at place i, and place 0
 * is the top. A set of places is a bit mask too, so one operation acts on every card at once.
 *
 * The helpers are methods because V8 inlines those for free, while it checks a module's functions
 * again at every call.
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

  copy({ p0, p1, p2, p3 }: Planes): void {
    this.set(p0, p1, p2, p3);
  }

  equals({ p0, p1, p2, p3 }: Planes): boolean {
    return this.is(p0, p1, p2, p3);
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

  /** The places that have the same color as one place. */
  matches(place: number): number {
    return this.alike(this.p0, this.p1, this.p2, this.p3, place);
  }

  faceDown(): number {
    return this.p0 & this.p1 & this.p2 & this.p3;
  }

  paint(places: number, color: number): void {
    this.p0 = this.blend(this.p0, this.spread(color, 0), places);
    this.p1 = this.blend(this.p1, this.spread(color, 1), places);
    this.p2 = this.blend(this.p2, this.spread(color, 2), places);
    this.p3 = this.blend(this.p3, this.spread(color, 3), places);
  }

  /**
   * Plays up to `limit` moves, at least one, and returns how many. It stops early when a face-down
   * card is on top, or the row is back as it began. Most of the search's time is spent here.
   */
  play(limit: number, gap: number): number {
    let { p0, p1, p2, p3 } = this;
    let moves = 0;
    do {
      const rising = this.rising(this.alike(p0, p1, p2, p3, 0), gap);
      p0 = this.sinkTop(p0, rising);
      p1 = this.sinkTop(p1, rising);
      p2 = this.sinkTop(p2, rising);
      p3 = this.sinkTop(p3, rising);
    } while (++moves < limit && (p0 & p1 & p2 & p3 & 1) === 0 && !this.is(p0, p1, p2, p3));
    this.set(p0, p1, p2, p3);
    return moves;
  }

  /**
   * The places that a move refills from below: those above the landing, which is `gap` places past
   * the last match. The bottom place has nothing below it, so it is never one of them.
   */
  private rising(matches: number, gap: number): number {
    return (0x7fffffff >> (Math.clz32(matches) - gap)) & (this.places >> 1);
  }

  /**
   * Shifts the rising cards up, and lands the top card in the next place, whose bit is
   * `rising + 1`: that bit flips exactly when it differs from the top card's.
   */
  private sinkTop(plane: number, rising: number): number {
    return this.blend(plane, plane >> 1, rising) ^ ((plane ^ this.spread(plane, 0)) & (rising + 1));
  }

  /** The places that agree with one place in all four planes. */
  private alike(p0: number, p1: number, p2: number, p3: number, place: number): number {
    const low = (p0 ^ this.spread(p0, place)) | (p1 ^ this.spread(p1, place));
    const high = (p2 ^ this.spread(p2, place)) | (p3 ^ this.spread(p3, place));
    return this.places & ~(low | high);
  }

  /** Copies one bit of a value to all 32, by making it the sign bit and shifting back. */
  private spread(value: number, bit: number): number {
    return (value << (31 - bit)) >> 31;
  }

  /** Takes `inside` at the given places, and `outside` at the rest. */
  private blend(outside: number, inside: number, places: number): number {
    return outside ^ ((outside ^ inside) & places);
  }

  /** One test for all four planes, since four would each be a branch that is hard to predict. */
  private is(p0: number, p1: number, p2: number, p3: number): boolean {
    return ((p0 ^ this.p0) | (p1 ^ this.p1) | (p2 ^ this.p2) | (p3 ^ this.p3)) === 0;
  }

  private set(p0: number, p1: number, p2: number, p3: number): void {
    this.p0 = p0;
    this.p1 = p1;
    this.p2 = p2;
    this.p3 = p3;
  }
}

/** The first place of a set that is not empty. Negation keeps the lowest bit and flips the rest. */
export function firstPlace(places: number): number {
  return 31 - Math.clz32(places & -places);
}
