import { extent, sum } from 'd3-array';
import { clamp, range } from '../../../core/math';
import type { Area, Point, Size } from '../../../scene/geometry';
import type { Basin } from './basins';

/** The map at its size on the screen. */
export interface Placed {
  /** By order. */
  points: Point[];
  rings: Area[];
  /** The radius of a dot. */
  dot: number;
}

interface Box {
  basin: Basin;
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Shelving {
  corners: Point[];
  width: number;
  height: number;
}

/** The room round a basin, in the distance between two dots. */
const GAP = 0.7;

/** A map with more dots than this is stretched to fill its picture. */
const CROWD = 700;

function boxOf(basin: Basin): Box {
  const { points, ring } = basin;
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => {
    const [least = 0, most = 0] = extent(points, (point) => point[axis]);
    return [Math.min(least, -ring) - GAP, Math.max(most, ring) + GAP];
  });
  return { basin, left, top, width: right - left, height: bottom - top };
}

/** Puts boxes, tallest first, on shelves of some length. Low ones are stacked in columns there. */
function shelve(boxes: Box[], length: number): Shelving {
  let [shelfTop, shelfBottom] = [0, boxes[0].height];
  let [x, y, columnRight, width] = [0, 0, 0, 0];
  const corners = boxes.map((box) => {
    if (y + box.height > shelfBottom) [x, y] = [columnRight, shelfTop];
    if (x > 0 && x + box.width > length) {
      [shelfTop, shelfBottom] = [shelfBottom, shelfBottom + box.height];
      [x, y, columnRight] = [0, shelfTop, 0];
    }
    const corner = { x, y };
    y += box.height;
    columnRight = Math.max(columnRight, x + box.width);
    width = Math.max(width, columnRight);
    return corner;
  });
  return { corners, width, height: shelfBottom };
}

/** Packs the basins into a picture, as large as they fit. */
export function place(basins: Basin[], { width, height, em }: Size): Placed {
  const boxes = basins.map(boxOf).sort((a, b) => b.height - a.height);
  const [across, down] = [width - em, height - em];
  const scaleOf = (packed: Shelving): number =>
    Math.min(across / packed.width, down / packed.height);
  const area = sum(boxes, (box) => box.width * box.height);
  const packed = range(6, 25)
    .map((tenths) => shelve(boxes, (Math.sqrt((area * across) / down) * tenths) / 10))
    .reduce((best, next) => (scaleOf(next) > scaleOf(best) ? next : best));

  const scale = Math.min(scaleOf(packed), 2.5 * em);
  // Stretching a crowded map into the spare room moves its dots apart.
  const count = sum(basins, ({ orders }) => orders.length);
  const stretch = count > CROWD ? 3 : 1;
  const zoom = {
    x: Math.min(across / packed.width, stretch * scale),
    y: Math.min(down / packed.height, stretch * scale),
  };
  const points = Array.from<Point>({ length: count });
  const rings = boxes.map(({ basin, left, top }, index): Area => {
    const corner = packed.corners[index];
    const x = width / 2 + (corner.x - left - packed.width / 2) * zoom.x;
    const y = height / 2 + (corner.y - top - packed.height / 2) * zoom.y;
    basin.points.forEach((point, at) => {
      points[basin.orders[at]] = { x: x + point.x * zoom.x, y: y + point.y * zoom.y };
    });
    return { x, y, width: 2 * basin.ring * zoom.x, height: 2 * basin.ring * zoom.y };
  });
  // The fewer dots there are, the more room each has, however deep their trees.
  const roomForEach = Math.sqrt((across * down) / count);
  const dot = clamp(Math.max(0.27 * scale, Math.min(0.1 * roomForEach, 1.6)), 0.5, 0.45 * em);
  return { points, rings: rings.filter((ring) => ring.width > 0), dot };
}
