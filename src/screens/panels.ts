import type { Panel } from '../player/panel';
import { type Part, part } from '../ui/Lazy';

/** Each puzzle's panel, by route. */
export const panels: Record<string, Part<{ panel: Panel }>> = {
  throw: part(() => import('../panels/throwing/panel')),
  count: part(() => import('../panels/counting/panel')),
  colors: part(() => import('../panels/colors/panel')),
};
