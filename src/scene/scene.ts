import type { Area, Point, Size } from './geometry';
import type { ListId } from './lists';
import type { Paint } from './palette';

export const CARD_RATIO = 1.4;

/** The least size, in pixels, that a finger hits with ease. */
export const FINGER = 44;

/** Where a piece lies: its center, its size relative to its own, and its tilt. */
export interface Pose extends Point {
  scale?: number;
  rotate?: number;
  opacity?: number;
}

/** All of a piece that can be drawn without knowing where it is. */
export interface Face {
  shape: 'card' | 'seat';
  label: string;
  /** Drawn in the label's place if that has no room. */
  short?: string;
  width: number;
  height: number;
  /** The label's font size, if that fits, so that all the pieces of a set match. */
  typeSize?: number;
  paint?: Paint;
  /** How it is highlighted for the coming move, or for the one just made. */
  look?: 'lifted' | 'landed' | 'match' | 'between' | 'skipped' | 'out' | 'selected' | 'wrong';
}

/** A card or a seat. */
export interface Piece {
  /** The same thing keeps its id wherever it goes, even from one list to another. */
  id: string;
  face: Face;
  pose: Pose;
  /** What screen readers say in place of the label. It starts with the label. */
  spoken?: string;
  current?: boolean;
  /** The value that picking this piece gives, in a game or in an editor. */
  answer?: number;
  /** Set once it can no longer be chosen. */
  closed?: boolean;
  /** Its row in a wrapped deck. To change rows, a piece slides off one end and onto the other. */
  row?: number;
  /** Where it fades to, or from, when the scene before or after has no room for it. */
  offstage?: Point;
  /** Set while it fades out. It is then no longer part of its list. */
  leaving?: boolean;
}

/** A color of the theme, by name. */
export type Tone = 'ink' | 'muted' | 'move' | 'action' | 'error' | 'surface';

export interface Caption extends Point {
  kind: 'caption';
  text: string;
  size: number;
  anchor?: 'start' | 'middle' | 'end';
  tone?: Tone;
  /** Hides it from screen readers, which get the same from the lists. */
  silent?: boolean;
}

export interface Shape extends Area {
  kind:
    | 'slot'
    | 'cell'
    | 'pile'
    | 'bar'
    | 'frame'
    | 'tile'
    | 'lit-tile'
    | 'table'
    | 'backdrop'
    | 'row'
    | 'lit-row';
}

/** An `arrow` is dotted and shows the coming move. A `direction` is solid, as for clockwise. */
export interface Arrow {
  kind: 'arrow' | 'direction';
  points: Point[];
}

export type Mark = Caption | Shape | Arrow;

/** The coming move: how it flies, and how it is made by hand. */
export interface Move {
  piece: string;
  /** Another piece by which it can be tapped or dragged. */
  handle?: string;
  /** The y at the top of its arc. Without one, it moves in a straight line. */
  peak?: number;
  /** Where it can be dropped. With none, it cannot be picked up. */
  targets: { area: Area; answer: number }[];
  /** The right target's answer. */
  answer: number;
}

/** A viewer's guess. Its label follows the piece with that `answer`, if that is on the stage. */
export interface GuessTag {
  answer?: number;
  /** With a name, the label waits in a corner while its piece is off the stage. */
  name?: string;
  right?: boolean;
  /** Set once it is known to be wrong. */
  wrong?: boolean;
}

/** A stage as plain data. Marks lie under the pieces, and both are drawn in order. */
export interface Scene {
  size: Size;
  marks: Mark[];
  lists: Partial<Record<ListId, Piece[]>>;
  move?: Move;
  /** In an exercise: any piece that can be chosen is chosen by dropping it here. */
  dropZone?: Area;
  /** The piece that is in the air, and so above all others. */
  raised?: string;
  tag?: GuessTag;
}

export const listsOf = ({ lists }: Scene): [ListId, Piece[]][] =>
  Object.entries(lists) as [ListId, Piece[]][];

export const piecesOf = ({ lists }: Scene): Piece[] => Object.values(lists).flat();

export const pieceIn = (scene: Scene, id: string | undefined): Piece | undefined =>
  piecesOf(scene).find((piece) => piece.id === id);

export const areaOf = ({ face, pose: { x, y, scale = 1 } }: Piece): Area => ({
  x,
  y,
  width: face.width * scale,
  height: face.height * scale,
});

export const cardFace = (label: string, width: number, rest?: Partial<Face>): Face => ({
  shape: 'card',
  label,
  width,
  height: width * CARD_RATIO,
  ...rest,
});

/** The top card stands a little out of its row, ready to go. */
export const lifted = ({ x, y }: Point, cardWidth: number): Pose => ({
  x,
  y: y - cardWidth * 0.15,
  rotate: -4,
});

export const caption = (
  text: string,
  { x, y }: Point,
  size: number,
  rest?: Partial<Caption>,
): Caption => ({ kind: 'caption', text, x, y, size, ...rest });
