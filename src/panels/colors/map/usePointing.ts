import { minIndex } from 'd3-array';
import { type ComponentProps, type MouseEvent, useRef, useState } from 'react';
import { mod } from '../../../core/math';
import type { Point } from '../../../scene/geometry';
import { FINGER } from '../../../scene/scene';
import { useKeys } from '../../../ui/useKeys';
import type { RunMap } from './useMap';

/** The order that the viewer points at, and with what. */
interface Pointed {
  order: number;
  by: 'mouse' | 'touch' | 'keys';
}

/** Lets a mouse, a finger or the keys point at an order and deal it. The props go on the picture. */
export function usePointing(
  { graph, branches, basins }: RunMap,
  points: Point[],
  current: number,
  onDeal: (order: number, by: Pointed['by']) => void,
): { props: ComponentProps<'div'>; pointed?: Pointed; deal: () => void } {
  const [last, setLast] = useState<{ graph: unknown; pointed?: Pointed }>();
  const pointed = last?.graph === graph ? last.pointed : undefined;
  const [keyed, setKeyed] = useState(false);
  const pointer = useRef<Pointed['by']>('mouse');
  const point = (order: number | undefined, by: Pointed['by']): void =>
    setLast({ graph, pointed: order === undefined ? undefined : { order, by } });

  function deal(order: number | undefined, by: Pointed['by']): void {
    if (order !== undefined) onDeal(order, by);
    if (!keyed) setLast(undefined);
  }

  function nearest({ clientX, clientY, currentTarget }: MouseEvent): number | undefined {
    const { left, top } = currentTarget.getBoundingClientRect();
    const gap = ({ x, y }: Point): number => (left + x - clientX) ** 2 + (top + y - clientY) ** 2;
    const order = minIndex(points, gap);
    return order >= 0 && gap(points[order]) <= (FINGER / 2) ** 2 ? order : undefined;
  }

  const from = pointed?.order ?? current;
  const go = (to: () => number | undefined) => (): void => point(to() ?? from, 'keys');
  function otherOrder(by: number): number {
    const all = basins.flatMap(({ orders }) => orders);
    return all[mod(all.indexOf(from) + by, all.length)];
  }
  function otherCycle(by: number): number {
    const index = basins.findIndex(({ orders }) => orders.includes(from));
    return basins[mod(index + by, basins.length)].orders[0];
  }
  const keys = {
    ArrowRight: go(() => graph.next[from]),
    ArrowLeft: go(
      () => branches[from].at(0) ?? graph.cycles.flat().find((one) => graph.next[one] === from),
    ),
    ArrowDown: go(() => otherOrder(1)),
    ArrowUp: go(() => otherOrder(-1)),
    PageDown: go(() => otherCycle(1)),
    PageUp: go(() => otherCycle(-1)),
    Enter: () => deal(from, 'keys'),
  };
  // The map takes the keys only after keyboard focus. After a click they still move the timeline.
  useKeys(keyed ? keys : {}, 'overlay');

  return {
    pointed,
    deal: () => deal(pointed?.order, 'touch'),
    props: {
      onPointerDown({ pointerType }) {
        pointer.current = pointerType === 'mouse' ? 'mouse' : 'touch';
        setKeyed(false);
      },
      onPointerMove: (event) => event.pointerType === 'mouse' && point(nearest(event), 'mouse'),
      onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && setLast(undefined),
      onClick(event) {
        const order = nearest(event);
        // A finger cannot point without pressing, so its tap only shows the order.
        if (pointer.current === 'touch') point(order, 'touch');
        else if (order !== undefined) deal(order, 'mouse');
      },
      onFocus({ currentTarget }) {
        if (!currentTarget.matches(':focus-visible')) return;
        setKeyed(true);
        point(current, 'keys');
      },
      onBlur() {
        if (keyed) setLast(undefined);
        setKeyed(false);
      },
    },
  };
}
