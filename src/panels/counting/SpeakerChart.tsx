import { type ReactNode, useCallback, useMemo } from 'react';
import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import { reverses, skips } from '../../core/puzzles/counting/rules';
import { type CountFrame, type CountRun, seatAt } from '../../core/puzzles/counting/run';
import { grouped, inOrder } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { Chart, type Scales } from '../../ui/Chart';
import { useSize } from '../../ui/useSize';

/** In a larger circle the chart shows only the stretch of seats that the turn visits. */
const MOST_SEATS = 40;

export function SpeakerChart({
  run,
  frame: { step },
  seek,
  visible,
}: ViewProps<CountRun, CountFrame>): ReactNode {
  const { setup, speakers, travel } = run;
  const whole = setup.players <= MOST_SEATS;
  const [measure, size] = useSize();
  // A phone has room for fewer numbers at a time.
  const page = size && size.width < 36 * size.em ? 25 : 100;
  const first = Math.floor(Math.max(0, step - 1) / page) * page + 1;
  const last = Math.min(first + page - 1, run.lastStep);
  const known = Math.min(visible.lastStep, last);
  const points = useMemo(
    () =>
      range(first, known).map((number) => ({
        number,
        row: whole ? speakers[number - 1] : travel[number - 1] + 1,
      })),
    [first, known, whole, speakers, travel],
  );

  const marks = useCallback(
    ({ x, y }: Scales) => {
      // The line breaks where the turn passes between the last seat and the first.
      const line = points.map(({ number, row }, index) => {
        const joined =
          index > 0 && row - points[index - 1].row === travel[number - 1] - travel[number - 2];
        return `${joined ? 'L' : 'M'}${x(number)} ${y(row)}`;
      });
      return (
        <>
          <path d={line.join('')} fill="none" stroke="var(--soft)" strokeWidth={1.5} />
          {points.map(({ number, row }) => (
            <g key={number} transform={`translate(${x(number)} ${y(row)})`}>
              {skips(setup, number) && <path d="M0-7 7 0 0 7-7 0z" fill="var(--info)" />}
              {reverses(setup, number) ? (
                <circle r={4} fill="var(--move)" stroke="var(--surface)" />
              ) : (
                !skips(setup, number) && <circle r={2.3} />
              )}
            </g>
          ))}
        </>
      );
    },
    [points, setup, travel],
  );

  const rows = points.length > 0 ? points.map(({ row }) => row) : [1];
  const ends = [...new Set([1, Math.ceil(setup.players / 2), setup.players])];
  const seats = Array.from(speakers.subarray(first - 1, known));
  const description =
    seats.length > 0
      ? t('The seats that say the numbers from {first} on: {seats}.', {
          first,
          seats: inOrder(seats),
        })
      : t('Nobody has spoken yet.');
  return (
    <div ref={measure}>
      <Chart
        description={description}
        x={{ title: t('number said'), from: first, to: last }}
        y={{
          title: t('seat'),
          from: whole ? 1 : Math.min(...rows),
          to: whole ? setup.players : Math.max(...rows),
          ticks: whole ? ends : undefined,
          format: (row) => grouped(seatAt(setup.players, row - 1)),
        }}
        height={11}
        cursor={step > 0 ? step : undefined}
        marks={marks}
        onPick={seek}
        legend={[
          // Translators: in a chart's legend, for a number that reverses the direction.
          { label: t('reverses'), color: 'var(--move)', shape: 'dot' },
          // Translators: in a chart's legend, for a number that skips a player.
          { label: t('skips'), color: 'var(--info)', shape: 'diamond' },
          { label: t('this step'), color: 'var(--ink)', shape: 'frame' },
        ]}
      />
    </div>
  );
}
