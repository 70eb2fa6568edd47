import { type ReactNode, useMemo } from 'react';
import { mapMeasures, type Measures } from '../../core/colors/rules';
import { type ColorFrame, type ColorRun, frameAt, reachesRepeat } from '../../core/colors/run';
import { sample } from '../../core/math';
import { grouped, plural } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { MiniDeck } from '../../ui/MiniDeck';
import { paintsFor } from '../../scene/palette';
import { onOval, type Point, type Size } from '../../scene/geometry';
import { Hint, Stack } from '../../ui/layout';
import { Picture } from '../../ui/Picture';

/** A run with fewer steps than this may have room for a numbered dot at each. */
const FEW = 100;

interface LoopLayout {
  at: (step: number) => Point;
  center: Point;
  radius: number;
  left: number;
  tail: number;
  /** The steps that get a dot, and whether the dots have room for their numbers. */
  steps: number[];
  numbered: boolean;
}

/** Where the steps lie: along a tail, then clockwise round a loop that starts at the tail's end. */
function layOut({ transient, cycle }: Measures, { width, height, em }: Size): LoopLayout {
  // On a phone the loop shrinks, so that a short tail keeps room for its numbers.
  const radius = Math.min(
    height / 2 - 1.1 * em,
    Math.max(2.9 * em, (width - (3 + 1.9 * transient) * em) / 2),
  );
  const tail = Math.min(width - 2 * radius - 3 * em, transient * 5 * em);
  const left = (width - tail - 2 * radius) / 2;
  const center = { x: left + tail + radius, y: height / 2 };
  const at = (step: number): Point =>
    step < transient
      ? { x: left + (tail * step) / transient, y: center.y }
      : onOval(center, { x: radius, y: radius }, 0.75 + (step - transient) / cycle);
  const onTail = sample(0, transient, Math.max(2, Math.floor(tail / em))).slice(0, -1);
  const onLoop = sample(transient, transient + cycle, 33).slice(0, -1);
  const numbered =
    transient + cycle < FEW &&
    tail >= transient * 1.6 * em &&
    cycle * 1.6 * em <= 2 * Math.PI * radius;
  return { at, center, radius, left, tail, steps: [...onTail, ...onLoop], numbered };
}

function Diagram({
  exact,
  step,
  size,
}: {
  exact: Measures<bigint>;
  step: number;
  size: Size;
}): ReactNode {
  const measures = mapMeasures(exact, Number);
  const { at, center, radius, left, tail, steps, numbered } = layOut(measures, size);
  const { transient, cycle } = measures;
  const dot = size.em * (numbered ? 0.7 : 0.22);
  const colorOf = (node: number): string => (node < transient ? 'var(--muted)' : 'var(--action)');
  return (
    <g strokeWidth={2} textAnchor="middle" fontWeight={600}>
      <path d={`M${left} ${center.y} h${tail}`} stroke="var(--muted)" />
      <circle cx={center.x} cy={center.y} r={radius} fill="none" stroke="var(--action)" />
      {steps.map((node) => (
        <g key={node} transform={`translate(${at(node).x} ${at(node).y})`}>
          <circle r={dot} fill="var(--surface)" stroke={colorOf(node)} />
          {numbered && <text dy="0.35em">{node}</text>}
        </g>
      ))}
      {transient > 0 && (
        <text x={left + tail / 2 - size.em / 2} y={center.y - 1.5 * size.em}>
          tail: {grouped(exact.transient)} →
        </text>
      )}
      <text x={center.x} y={center.y} dy="0.35em" fill="var(--action)">
        loop:{' '}
        {cycle < 10_000 ? (
          grouped(cycle)
        ) : (
          <>
            2
            <tspan baselineShift="super" fontSize="0.8em">
              {Math.round(Math.log2(cycle))}
            </tspan>
          </>
        )}{' '}
        ↻
      </text>
      <circle
        cx={at(step).x}
        cy={at(step).y}
        r={dot + 5}
        fill="none"
        stroke="var(--move)"
        strokeWidth={4}
      />
    </g>
  );
}

export function Loop({ run, frame, seek }: ViewProps<ColorRun, ColorFrame>): ReactNode {
  const measures = mapMeasures(run.measures, Number);
  const paints = useMemo(() => paintsFor(run.setup.deck), [run]);

  function pick({ x, y }: Point, size: Size): void {
    const { at, steps } = layOut(measures, size);
    const distance = (step: number): number => Math.hypot(at(step).x - x, at(step).y - y);
    seek(steps.reduce((best, step) => (distance(step) < distance(best) ? step : best)));
  }

  const shown =
    frame.next || !reachesRepeat(run) ? [frame] : [frameAt(run, measures.transient), frame];
  return (
    <Stack>
      <Picture
        description={`A tail of ${plural(run.measures.transient, 'move')} leads into a loop of ${plural(measures.cycle, 'move')}. This step is on the ${frame.step < measures.transient ? 'tail' : 'loop'}.`}
        height={11}
        onPick={pick}
        legend={[
          { label: 'transient: decks that never return', color: 'var(--muted)', shape: 'line' },
          { label: 'cycle: decks that return forever', color: 'var(--action)', shape: 'line' },
          { label: 'this step', color: 'var(--move)', shape: 'dot' },
        ]}
      >
        {(size) => <Diagram exact={run.measures} step={frame.step} size={size} />}
      </Picture>
      {measures.firstRepeat >= FEW && (
        <Hint>
          Tail and loop are not drawn to one scale, and the dots are a sample of the steps.
        </Hint>
      )}
      {shown.map(({ step, deck }) => (
        <p key={step}>
          <MiniDeck labels={deck} paints={paints} /> at step {grouped(step)}
        </p>
      ))}
    </Stack>
  );
}
