import type { Panel } from '../player/panel';
import { type LazyModule, lazyModule } from '../ui/Lazy';

/** Each puzzle's panel, by route. */
export const panels: Record<string, LazyModule<{ panel: Panel }>> = {
  throw: lazyModule(() => import('./throwing/panel')),
  count: lazyModule(() => import('./counting/panel')),
  colors: lazyModule(() => import('./colors/panel')),
};
