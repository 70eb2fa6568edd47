import { least } from 'd3-array';
import { spring, useReducedMotion } from 'framer-motion';
import {
  type ComponentProps,
  type PointerEvent,
  type RefCallback,
  useCallback,
  useRef,
  useState,
} from 'react';
import type { Frame } from '../../core/puzzles/puzzle';
import { distance, type Point } from '../../scene/geometry';
import { areaOf, FINGER, type Piece, pieceIn, piecesOf, type Scene } from '../../scene/scene';
import { everyFrame } from '../../ui/clock';

/** A press that strays no farther than this, in pixels, is a tap. */
const SLOP = 6;

/** Callbacks for grabbing, tapping and dropping the piece that moves next. */
export interface DragHandlers {
  onGrab?: () => void;
  onTap?: () => void;
  /** Takes the answer of the target that the piece was dropped on, if there is one. */
  onDrop: (answer: number | undefined, right: boolean) => void;
}

/** A drag in progress: the piece, its offset, and the answer of the target under it. */
export interface Drag {
  frame: Frame;
  piece: string;
  by: Point;
  over?: number;
}

/** The pieces that can be pressed, each with the piece that the press picks up. */
function gripsIn(scene: Scene): { on: Piece; piece: Piece }[] {
  const { move, dropZone } = scene;
  if (dropZone)
    return piecesOf(scene).flatMap((piece) => (piece.closed ? [] : { on: piece, piece }));
  const piece = move?.targets.length ? pieceIn(scene, move.piece) : undefined;
  return piece ? [piece, pieceIn(scene, move?.handle) ?? piece].map((on) => ({ on, piece })) : [];
}

function targetAt({ move, dropZone, size }: Scene, piece: Piece, by: Point): number | undefined {
  const point = { x: piece.pose.x + by.x, y: piece.pose.y + by.y };
  const near = (dropZone ? [{ area: dropZone, answer: piece.answer }] : (move?.targets ?? []))
    .map(({ area, answer }) => ({ answer, gap: distance(point, area) }))
    .filter(({ gap }) => gap <= 1.25 * size.em);
  return near.sort((a, b) => a.gap - b.gap).at(0)?.answer;
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Lets a pointer tap or drag the moving piece of a scene at rest. The props go on the stage. */
export function useDrag(
  scene: Scene,
  frame: Frame,
  hand?: DragHandlers,
): [ComponentProps<'div'>, Drag | undefined] {
  const [drag, setDrag] = useState<Drag>();
  const still = useReducedMotion();
  const grip = useRef<{ pointer: number; from: Point; piece: Piece; drag?: Drag }>(undefined);
  const stopSpring = useRef<() => void>(undefined);

  // Only a finger on the piece stops the page from scrolling. Safari ignores touch-action in SVG.
  const ref = useCallback<RefCallback<HTMLElement>>((stage) => {
    const hold = (event: TouchEvent): void => grip.current && event.preventDefault();
    stage?.addEventListener('touchmove', hold, { passive: false });
    return () => stage?.removeEventListener('touchmove', hold);
  }, []);

  function onPointerDown(event: PointerEvent): void {
    if (!hand || !event.isPrimary || event.button !== 0) return;
    const from = pointOf(event);
    const gapTo = ({ on }: { on: Piece }): number => distance(from, areaOf(on));
    const pressed = least(
      gripsIn(scene).filter((one) => gapTo(one) <= Math.max(0, FINGER - areaOf(one.on).width) / 2),
      gapTo,
    );
    if (!pressed) return;
    grip.current = { pointer: event.pointerId, from, piece: pressed.piece };
    hand.onGrab?.();
  }

  function onPointerMove(event: PointerEvent): void {
    const held = grip.current;
    if (!hand || held?.pointer !== event.pointerId) return;
    const { x, y } = pointOf(event);
    const by = { x: x - held.from.x, y: y - held.from.y };
    if (!held.drag && Math.hypot(by.x, by.y) <= SLOP) return;
    // Capturing on pointerdown would send a tapped piece's click to the stage instead.
    event.currentTarget.setPointerCapture(event.pointerId);
    stopSpring.current?.();
    const over = targetAt(scene, held.piece, by);
    setDrag((held.drag = { frame, piece: held.piece.id, by, over }));
  }

  function release({ type, pointerId }: PointerEvent): void {
    if (grip.current?.pointer !== pointerId) return;
    const { drag: dropped, piece } = grip.current;
    grip.current = undefined;
    if (dropped) letGo(dropped);
    if (type !== 'pointerup') return;
    // A finger that slips, but stays on the card, still means a tap.
    if (!dropped || Math.hypot(dropped.by.x, dropped.by.y) < piece.face.width / 3) hand?.onTap?.();
    else if (dropped.frame === frame)
      hand?.onDrop(dropped.over, dropped.over === scene.move?.answer);
  }

  /** After a right drop the frame changes, and a flight takes the piece over from where it is. */
  function letGo({ by, ...held }: Drag): void {
    if (still) return setDrag(undefined);
    // The bare spring, since framer-motion's `animate` would weigh on the first load.
    const motion = spring({ keyframes: [1, 0], stiffness: 320, damping: 26 });
    let milliseconds = 0;
    stopSpring.current = everyFrame((seconds) => {
      const { value: left, done } = motion.next((milliseconds += seconds * 1000));
      if (done) stopSpring.current?.();
      setDrag(
        done ? undefined : { ...held, over: undefined, by: { x: by.x * left, y: by.y * left } },
      );
    });
  }

  return [
    { ref, onPointerDown, onPointerMove, onPointerUp: release, onPointerCancel: release },
    drag,
  ];
}
