import type { ReactNode } from 'react';
import type { Printed } from '../../core/links/display';
import type { Snapshot } from '../../player/snapshot';
import { ClassKey } from './ClassKey';
import { Discovery } from './Discovery';
import { isDiscovery, versionsToPrint } from './printing';
import { Sheet, SheetKey } from './Sheet';

/** The sheets, then their key. `asked` overrides the link's `print`, even if the key is hidden. */
export function Worksheet({ asked, snapshot }: { snapshot: Snapshot; asked?: Printed }): ReactNode {
  const { panel, link, run, visible } = snapshot;
  const wanted = asked ?? (visible.key ? link.display.print : 'sheets');
  if (isDiscovery(snapshot)) return <Discovery snapshot={snapshot} answered={wanted === 'key'} />;

  const others = versionsToPrint(link).slice(1);
  const runs = [run, ...others.map((setup) => panel.puzzle.solve(setup))];
  const several = runs.length > 1;
  return (
    <>
      {wanted !== 'key' &&
        runs.map((one, at) => (
          <Sheet key={at} snapshot={snapshot} run={one} version={several ? at + 1 : undefined} />
        ))}
      {wanted !== 'sheets' &&
        (several ? <ClassKey {...{ snapshot, runs }} /> : <SheetKey {...{ snapshot, run }} />)}
    </>
  );
}
