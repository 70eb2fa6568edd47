import type { ReactNode } from 'react';
import { colors } from '../../core/colors/puzzle';
import type { ColorRun } from '../../core/colors/run';
import { MEASURE_NAMES } from '../../core/colors/search/row';
import { grouped } from '../../core/words';
import { Figure, Figures } from '../../ui/layout';

const ORDER = ['transient', 'cycle', 'firstRepeat'] as const;

export function Result({ run }: { run: ColorRun }): ReactNode {
  const { measures } = run;
  if (!measures) return <p>{colors.conclude(run)} You can still step through them.</p>;
  return (
    <Figures>
      {ORDER.map((measure) => (
        <Figure key={measure} caption={MEASURE_NAMES[measure].toLowerCase()}>
          {grouped(measures[measure])}
        </Figure>
      ))}
    </Figures>
  );
}
