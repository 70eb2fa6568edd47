import { type CSSProperties, type ReactNode, useId, useMemo } from 'react';
import { t } from '../../../core/messages/t';
import type { ColorFrame, ColorRun } from '../../../core/puzzles/colors/run';
import { grouped, sentences } from '../../../core/words';
import type { ViewProps } from '../../../player/panel';
import { paintsFor } from '../../../scene/palette';
import { Button } from '../../../ui/Button';
import { Legend, type LegendEntry } from '../../../ui/Chart';
import { Hint } from '../../../ui/layout';
import { MiniDeck } from '../../../ui/MiniDeck';
import { useSize } from '../../../ui/useSize';
import styles from './OrderMap.module.css';
import { place } from './place';
import { RunPath, Trees } from './Trees';
import { type RunMap, useMap } from './useMap';
import { usePointing } from './usePointing';

const legend = ({ graph }: RunMap): LegendEntry[] => [
  { label: t('an order, joined to the next'), color: 'var(--soft)', shape: 'dot' },
  ...(graph.cycles.length > 0
    ? [{ label: t('a cycle'), color: 'var(--action)', shape: 'line' } as const]
    : []),
  { label: t('this run'), color: 'var(--move)', shape: 'line' },
  { label: t('this step'), color: 'var(--ink)', shape: 'dot' },
];

function totalsOf({ graph, total, whole, path, first }: RunMap, { lastStep }: ColorRun): string {
  if (whole)
    return t(
      '{orders, plural, one {# order} other {# orders}}, {cycles, plural, one {# cycle} other {# cycles}}. Every order of these cards runs into a cycle.',
      { orders: Number(total), cycles: graph.cycles.length },
    );
  const others = graph.size - new Set(path).size;
  const last = first + path.length - 1;
  return sentences(
    t('These cards have too many orders to draw: {total}.', { total: grouped(total) }),
    first === 0 && last === lastStep
      ? t('Here is this run.')
      : t('Here are steps {first, number} to {last, number} of this run.', { first, last }),
    others > 0 &&
      t(
        'The map also shows {others, plural, one {# other order that leads} other {# other orders that lead}} into it.',
        { others },
      ),
  );
}

/** Every order of the deck's cards, as trees that run into cycles. */
export function OrderMap({
  run,
  frame,
  alone,
  change,
}: ViewProps<ColorRun, ColorFrame>): ReactNode {
  const map = useMap(run, frame.step);
  const { graph, branches, basins, path, first } = map;
  const [measure, size] = useSize();
  const placed = useMemo(() => size && place(basins, size), [basins, size]);
  const paints = useMemo(() => paintsFor(run.setup.deck), [run]);
  const points = placed?.points ?? [];
  const current = path[frame.step - first];
  // A mouse or the keys go on exploring the map. A press on Deal asks to see the cards.
  const { props, pointed, deal } = usePointing(map, points, current, (order, by) =>
    change({ deck: graph.deckAt(order) }, 0, by !== 'touch'),
  );
  const keys = useId();
  const keyHelp = t(
    '→ and ← follow the moves, ↓ and ↑ go through the orders, Page Down goes to the next cycle, and Enter deals.',
  );
  const spot = pointed && points.at(pointed.order);
  const marker = Math.max(5, 1.7 * (placed?.dot ?? 0));

  return (
    <>
      <p className={styles.totals}>{totalsOf(map, run)}</p>
      <div className={styles.map}>
        <div
          {...props}
          ref={measure}
          role="application"
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- An application is a widget with keys of its own.
          tabIndex={0}
          aria-label={t('Map')}
          aria-describedby={keys}
          data-pointing={pointed !== undefined}
        >
          <svg aria-hidden>{placed && <Trees {...{ graph, branches, basins, placed }} />}</svg>
          {placed && (
            <svg aria-hidden>
              <RunPath
                {...{ path, placed }}
                moves={
                  graph.cycles.length > 0
                    ? Math.max(0, Number(run.measures.transient) - first)
                    : path.length
                }
              />
              <circle
                className={styles.step}
                cx={points[current].x}
                cy={points[current].y}
                r={marker}
                fill="var(--ink)"
                stroke="var(--surface)"
                strokeWidth={1.5}
              />
              {spot && (
                <circle
                  cx={spot.x}
                  cy={spot.y}
                  r={marker + 3}
                  fill="none"
                  stroke="var(--info)"
                  strokeWidth={2.5}
                />
              )}
            </svg>
          )}
        </div>
        <output aria-label={t('Order')} dir="ltr">
          {pointed && spot && size && (
            <span
              className={styles.order}
              data-below={spot.y < size.height / 2}
              style={
                { '--across': `${(100 * spot.x) / size.width}%`, top: spot.y } as CSSProperties
              }
            >
              <MiniDeck labels={graph.deckAt(pointed.order)} paints={paints} />
              {pointed.by === 'touch' && (
                <Button look="solid" onClick={deal}>
                  {t('Deal', {}, 'put this order on the table')}
                </Button>
              )}
            </span>
          )}
        </output>
        <Legend entries={legend(map)} />
      </div>
      <p id={keys} hidden>
        {keyHelp}
      </p>
      {!alone && <Hint>{pointed?.by === 'keys' ? keyHelp : t('Choose an order to deal it.')}</Hint>}
    </>
  );
}
