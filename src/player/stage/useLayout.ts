import { useMemo } from 'react';
import { useComputed } from '../../ui/useComputed';
import type { Layout } from '../panel';
import { layoutOf, type Snapshot, viewOf } from '../snapshot';

/** Fetches the tab's own layout of the stage, if it has one, and renders again when that is there. */
export function useLayout(snapshot: Snapshot): Layout {
  const part = viewOf(snapshot)?.layout;
  useComputed(
    useMemo(() => (part && !part.loaded ? { start: part.load } : { value: undefined }), [part]),
  );
  return layoutOf(snapshot);
}
