// The little that the rest of the app knows of a learner's program. Code itself loads on demand.
import { editorLanguageOf, showsCode } from '../../core/links/activity';
import type { PuzzleDisplay } from '../../core/links/display';
import { type Link, withDisplay } from '../../core/links/link';
import { isPuzzleLink } from '../../core/links/routes';
import type { ProgramLanguage } from '../../core/programs/trace';
import type { Run } from '../../core/puzzles/puzzle';
import { defineStore, useStoredState, useMemory } from '../../ui/memory';
import type { PuzzleHost } from '../host';
import type { Panel } from '../panel';
import { type Snapshot, snapshotOf } from '../snapshot';

/** A program's trace, in the form that the player takes. */
export interface PlayableTrace {
  language: ProgramLanguage;
  panel: Panel;
  run: Run;
}

export const latestTrace = defineStore<PlayableTrace | undefined>(undefined);

/** The trace that plays in the puzzle's place, for as long as its set-up and its editor show. */
export function useTrace(
  panel: Panel,
  { link, mode }: PuzzleHost,
  run: Run,
): { trace?: PlayableTrace } & Pick<Snapshot, 'plain' | 'waitsForRun'> {
  const [trace] = useStoredState(latestTrace);
  const language = showsCode(link.display, mode) && editorLanguageOf(link.display);
  if (!language) return {};
  return trace?.run.setup === link.setup && trace.language === language
    ? { trace, plain: snapshotOf(panel, withDisplay(link, { step: 0 }), run, mode) }
    : { waitsForRun: link.display.program !== undefined };
}

/** What a link needs in order to open the editor as it is now. The address holds no draft. */
export const shownInEditor = defineStore<Partial<PuzzleDisplay>>({});

export function useLinkAsShown(): (link: Link) => Link {
  const shown = useMemory(shownInEditor);
  return (link) => (isPuzzleLink(link) ? withDisplay(link, shown.get()) : link);
}
