import type { PuzzleId } from '../core/puzzles/puzzle';
import type { Panel } from '../player/panel';
import { panel as colors } from './colors/panel';
import { panel as counting } from './counting/panel';
import { panel as throwing } from './throwing/panel';

/** The panel that draws each puzzle of `src/core/puzzles/registry.ts`. */
export const PANELS: Record<PuzzleId, Panel> = { throw: throwing, count: counting, colors };
