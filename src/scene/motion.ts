import type { Point } from './geometry';
import { listsOf, type Face, type Piece, piecesOf, type Pose, type Scene } from './scene';

const offstage = ({ pose, offstage: { x, y } = pose }: Piece): Pose => ({
  x,
  y,
  scale: (pose.scale ?? 1) * 0.6,
  opacity: 0,
});

/** The pose that keeps a piece at its size, when it is drawn with a face of another width. */
const drawnAt = ({ face, pose }: Piece, width: number): Pose => ({
  ...pose,
  scale: ((pose.scale ?? 1) * face.width) / width,
});

function interpolate(from: Pose, to: Pose, share: number): Pose {
  const part = (start: number, end: number): number => start + (end - start) * share;
  return {
    x: part(from.x, to.x),
    y: part(from.y, to.y),
    scale: part(from.scale ?? 1, to.scale ?? 1),
    rotate: part(from.rotate ?? 0, to.rotate ?? 0),
    opacity: part(from.opacity ?? 1, to.opacity ?? 1),
  };
}

/** Slides a card off the end of one row and onto the other end of the next. */
function wrap(from: Pose, to: Pose, width: number, share: number): Pose {
  const way = Math.sign(from.x - to.x) * width * 0.55;
  return share < 0.5
    ? interpolate(from, { ...from, x: from.x + way, opacity: 0 }, 2 * share)
    : interpolate({ ...to, x: to.x - way, opacity: 0 }, to, 2 * share - 1);
}

const changesRow = ({ row: from }: Piece, { row: to }: Piece): boolean =>
  from !== undefined && to !== undefined && from !== to;

const byId = (scene: Scene): Map<string, Piece> =>
  new Map(piecesOf(scene).map((piece) => [piece.id, piece]));

/**
 * The scene part of the way from one scene to another, for a `moment` from 0 to 1. Poses are
 * interpolated. Faces and marks come from `narrated`, the scene that announces this move: `from`
 * when playing forward, and `to` when playing backward.
 */
export function between(from: Scene, to: Scene, moment: number, narrated = from): Scene {
  if (moment >= 1) return to;
  const [before, after, during] = [from, to, narrated].map(byId);
  const share = (1 - Math.cos(Math.PI * moment)) / 2;
  const { move } = narrated;

  const faceOf = (piece: Piece): Face => (during.get(piece.id) ?? piece).face;

  function poseOf(piece: Piece): Pose {
    const old = before.get(piece.id);
    const { width } = faceOf(piece);
    const [start, end] = [old ? drawnAt(old, width) : offstage(piece), drawnAt(piece, width)];
    if (piece.id !== move?.piece) {
      // Cards that change size are being laid out anew, and go straight to their places.
      const wraps = old?.face.width === piece.face.width && changesRow(old, piece);
      return wraps ? wrap(start, end, width, share) : interpolate(start, end, share);
    }
    const pose = interpolate(start, end, share);
    // A card that is already in the air goes straight on.
    if (move.peak === undefined || from.raised === piece.id) return pose;
    // The lift follows time, not distance, so the card is clear of its row before it gathers speed.
    const rise = move.peak - (start.y + piece.pose.y) / 2;
    return { ...pose, y: pose.y + rise * Math.sin(Math.PI * moment) };
  }

  const lists = listsOf(to).map(([name, pieces]): [string, Piece[]] => [
    name,
    [
      ...(from.lists[name] ?? [])
        .filter(({ id, pose }) => !after.has(id) && (pose.opacity ?? 1) > 0.05)
        .map((piece) => ({
          ...piece,
          leaving: true,
          pose: interpolate(piece.pose, offstage(piece), share),
        })),
      ...pieces.map((piece) => ({
        ...piece,
        face: faceOf(piece),
        pose: poseOf(piece),
      })),
    ],
  ]);
  return { ...to, marks: narrated.marks, lists: Object.fromEntries(lists), raised: move?.piece };
}

/** The scene with one piece dragged by an offset. `over` is the answer of the piece under it. */
export function withDragged(scene: Scene, id: string, by: Point, over?: number): Scene {
  function change(piece: Piece): Piece {
    const { pose, face, answer } = piece;
    if (piece.id === id) return { ...piece, pose: { ...pose, x: pose.x + by.x, y: pose.y + by.y } };
    return over !== undefined && answer === over
      ? { ...piece, face: { ...face, look: 'selected' } }
      : piece;
  }
  const lists = Object.entries(scene.lists).map(([name, pieces]) => [name, pieces.map(change)]);
  return { ...scene, lists: Object.fromEntries(lists), raised: id };
}
