import { type ReactNode, useEffect } from 'react';
import type { Snapshot } from '../../player/snapshot';
import { lazyModule } from '../../ui/Lazy';
import { Paper } from '../../ui/Paper';
import { useKeys } from '../../ui/useKeys';

const worksheet = lazyModule(() => import('./Worksheet'));

/** If the worksheets cannot be loaded, the page is printed as it looks. */
const prepare = (): Promise<unknown> => worksheet.load().catch(() => undefined);

/** On paper a puzzle is its worksheets. Their code is fetched just after the page has shown. */
export function Printable({ snapshot }: { snapshot: Snapshot }): ReactNode {
  // The browser's own Print cannot wait for a script.
  useEffect(() => void prepare(), []);
  useKeys({ 'Ctrl+p': () => void prepare().then(() => print()) });
  return (
    <Paper>{() => worksheet.loaded && <worksheet.loaded.Worksheet snapshot={snapshot} />}</Paper>
  );
}
