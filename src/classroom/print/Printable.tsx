import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Panel } from '../../player/panel';
import type { Snapshot } from '../../player/snapshot';
import { lazyModule } from '../../ui/Lazy';
import { Paper } from '../../ui/Paper';
import { useKeys } from '../../ui/useKeys';

const worksheet = lazyModule(() => import('./Worksheet'));

export const loadWorksheets = (panel: Panel): Promise<unknown> =>
  Promise.all([worksheet, panel.levels, panel.sheets].map((one) => one.load()));

/** On paper a puzzle is its worksheets. They load once there is a sign that they will be needed. */
export function Printable({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { panel, link } = snapshot;
  // If they cannot be loaded, the page is printed as it looks.
  const prepare = (): Promise<unknown> => loadWorksheets(panel).catch(() => undefined);
  useKeys({ 'Ctrl+p': () => void prepare().then(() => print()) });

  // The browser's menu cannot wait for them, so they load as the pointer leaves for it.
  const onSign = useEffectEvent(() => void prepare());
  const asked = link.display.versions > 1 || link.display.print !== 'both';
  useEffect(() => {
    if (asked) onSign();
    const listener = (): void => onSign();
    document.documentElement.addEventListener('pointerleave', listener, { once: true });
    return () => document.documentElement.removeEventListener('pointerleave', listener);
  }, [asked]);

  return (
    <Paper>
      {() => {
        const [pages, game, sheets] = [worksheet.loaded, panel.levels.loaded, panel.sheets.loaded];
        return pages && game && sheets && <pages.Worksheet {...{ snapshot, ...game, ...sheets }} />;
      }}
    </Paper>
  );
}
