import type { ReactNode } from 'react';
import type { Printed } from '../../core/links/display';
import { ClassKey } from './ClassKey';
import { Discovery } from './Discovery';
import { isDiscovery, type Printing, versionsToPrint } from './printing';
import { Sheet, SheetKey } from './Sheet';

/** The sheets, and their key apart. `asked` overrules the link, and the hiding of the key. */
export function Worksheet({ asked, ...printing }: Printing & { asked?: Printed }): ReactNode {
  const { snapshot } = printing;
  const { panel, link, run, visible } = snapshot;
  const wanted = asked ?? (visible.key ? link.display.print : 'sheets');
  if (isDiscovery(snapshot)) return <Discovery {...printing} answered={wanted === 'key'} />;

  const others = versionsToPrint(link).slice(1);
  const runs = [run, ...others.map((setup) => panel.puzzle.solve(setup))];
  const several = runs.length > 1;
  return (
    <>
      {wanted !== 'key' &&
        runs.map((one, index) => (
          <Sheet key={index} {...printing} run={one} version={several ? index + 1 : undefined} />
        ))}
      {wanted !== 'sheets' &&
        (several ? <ClassKey {...printing} runs={runs} /> : <SheetKey {...printing} run={run} />)}
    </>
  );
}
