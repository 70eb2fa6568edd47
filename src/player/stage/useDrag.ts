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
import { areaOf, FINGER, type Piece, pieceIn, type Scene } from '../../scene/scene';
import { everyFrame } from '../../ui/clock';

/** A press that strays no farther than this, in pixels, is a tap. */
const SLOP = 6;

/** Callbacks for grabbing, tapping and dropping the piece that moves next. */
export interface DragHandlers {
  onGrab?: () => void;
  onTap?: (piece: Piece) => void;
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

function targetAt({ move, size }: Scene, point: Point): number | undefined {
  const near = (move?.targets ?? [])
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
  const grip = useRef<{ pointer: number; from: Point; on: Piece; drag?: Drag }>(undefined);
  const stopSpring = useRef<() => void>(undefined);
  const piece = hand && scene.move?.targets.length ? pieceIn(scene, scene.move.piece) : undefined;

  // Only a finger on the piece stops the page from scrolling. Safari ignores touch-action in SVG.
  const ref = useCallback<RefCallback<HTMLElement>>((stage) => {
    const hold = (event: TouchEvent): void => grip.current && event.preventDefault();
    stage?.addEventListener('touchmove', hold, { passive: false });
    return () => stage?.removeEventListener('touchmove', hold);
  }, []);

  function onPointerDown(event: PointerEvent): void {
    if (!piece || !event.isPrimary || event.button !== 0) return;
    const from = pointOf(event);
    const on = [piece, pieceIn(scene, scene.move?.handle) ?? piece].find(
      (one) => distance(from, areaOf(one)) <= Math.max(0, FINGER - areaOf(one).width) / 2,
    );
    if (!on) return;
    grip.current = { pointer: event.pointerId, from, on };
    hand?.onGrab?.();
  }

  function onPointerMove(event: PointerEvent): void {
    const held = grip.current;
    if (!piece || held?.pointer !== event.pointerId) return;
    const { x, y } = pointOf(event);
    const by = { x: x - held.from.x, y: y - held.from.y };
    if (!held.drag && Math.hypot(by.x, by.y) <= SLOP) return;
    // Capturing on pointerdown would send a tapped piece's click to the stage instead.
    event.currentTarget.setPointerCapture(event.pointerId);
    stopSpring.current?.();
    const over = targetAt(scene, { x: piece.pose.x + by.x, y: piece.pose.y + by.y });
    setDrag((held.drag = { frame, piece: piece.id, by, over }));
  }

  function release({ type, pointerId }: PointerEvent): void {
    if (grip.current?.pointer !== pointerId) return;
    const { drag: dropped, on } = grip.current;
    grip.current = undefined;
    if (dropped) letGo(dropped);
    if (type !== 'pointerup' || !piece) return;
    // A finger that slips, but stays on the card, still means a tap.
    if (!dropped || Math.hypot(dropped.by.x, dropped.by.y) < piece.face.width / 3)
      hand?.onTap?.(on);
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
