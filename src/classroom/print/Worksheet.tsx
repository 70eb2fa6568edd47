import type { ReactNode } from 'react';
import type { Printed } from '../../core/links/display';
import type { Snapshot } from '../../player/snapshot';
import { DiscoveryPages } from './Discovery';
import { kindOf } from './printing';
import { StepPages } from './Sheet';

/** The sheets, then their key. `asked` overrides the link's `print`, even if the key is hidden. */
export function Worksheet({ asked, snapshot }: { snapshot: Snapshot; asked?: Printed }): ReactNode {
  const { link, visible } = snapshot;
  const wanted = asked ?? (visible.key ? link.display.print : 'sheets');
  const Pages = kindOf(link.display) === 'discovery' ? DiscoveryPages : StepPages;
  return <Pages snapshot={snapshot} wanted={wanted} />;
}
