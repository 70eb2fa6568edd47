import { useEffect, useEffectEvent } from 'react';
import { withDisplay } from '../../core/links/link';
import type { Assignment } from '../../core/programs/assignment';
import type { Attempt } from '../../core/programs/attempt';
import type { Starter } from '../../core/programs/starters';
import type { ProgramLanguage } from '../../core/programs/trace';
import type { PuzzleHost } from '../../player/host';
import { useLocalized } from '../../ui/locale';
import { useMemory } from '../../ui/memory';
import { useStore } from '../../ui/store';
import { type DraftEdit, forgetting, programDrafts, replacing, typing, undoing } from './drafts';

/** The program in the editor, with what it is to be run on. */
export interface EditedProgram {
  attempt: Attempt;
  /** Whether it is only the empty program that the editor starts with. */
  isBlank: boolean;
  /** Whether the browser refused to keep it. */
  unsaved: boolean;
  starters: Starter[];
  type: (source: string) => void;
  startFrom: (source: string) => void;
  /** Given while a replaced draft can be had back. */
  replaced?: { undo: () => void; forget: () => void };
}

/** A link's program becomes the draft. A slide's stays on its slide, and so do changes to it. */
export function useProgram(
  host: PuzzleHost,
  assignment: Assignment,
  language: ProgramLanguage,
): EditedProgram {
  const { link } = host;
  const { setup, display } = link;
  const { program, problem, input } = display;
  const { all, edit } = useMemory(programDrafts);
  const { drafts, unsaved = false } = useStore(all);
  const name = `${link.page.id} ${language}`;
  const draft = drafts[name];
  const isOnSlide = host.slide !== undefined && program !== undefined;

  const adopt = useEffectEvent((source: string) => edit(name, replacing(source)));
  useEffect(() => {
    if (program !== undefined && !isOnSlide) adopt(program);
  }, [program, isOnSlide]);

  const starters = useLocalized(
    () => assignment.starters({ setup, problem }, language),
    [assignment, setup, problem, language],
  );

  function change(draftEdit: DraftEdit, source?: string): void {
    if (!isOnSlide) edit(name, draftEdit);
    if (program === undefined) return;
    // The link's steps were those of its own program.
    const kept = isOnSlide ? source : undefined;
    host.update((now) => withDisplay(now, { program: kept, step: 0, until: Infinity }));
  }

  const source = program ?? draft?.source;
  const canUndo = !isOnSlide && draft !== undefined && draft.replaced.length > 0;
  return {
    attempt: { setup, problem, input, language, source: source ?? starters[0].source },
    isBlank: source === undefined,
    unsaved,
    // A mistake is the solution with one line changed.
    starters: starters.filter(({ kind }) => display.activity !== 'homework' || kind === 'empty'),
    type: (text) => change(typing(text), text),
    startFrom: (text) => change(replacing(text), text),
    replaced: canUndo
      ? { undo: () => change(undoing), forget: () => edit(name, forgetting) }
      : undefined,
  };
}
