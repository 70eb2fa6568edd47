import { useEffect } from 'react';
import { withDisplay } from '../../core/links/link';
import type { Assignment } from '../../core/programs/assignment';
import type { Attempt } from '../../core/programs/attempt';
import { PROGRAM_LANGUAGES, type ProgramLanguage } from '../../core/programs/languages';
import type { Starter } from '../../core/programs/starters';
import { PUZZLES } from '../../core/puzzles/registry';
import { languageName } from '../../core/puzzles/solution';
import type { PuzzleHost } from '../../player/host';
import { useLocalized } from '../../ui/locale';
import { useMemory } from '../../ui/memory';
import { useStore } from '../../ui/store';
import {
  deleteEarlier,
  dismissNotice,
  type DraftEdit,
  openEarlier,
  programDrafts,
  replaceSource,
  restoreEarlier,
  typeSource,
} from './drafts';

/** The program in the editor, with what it is to be run on. */
export interface EditedProgram {
  attempt: Attempt;
  /** Whether it is only the empty program that the editor starts with. */
  isBlank: boolean;
  /** The drafts, of any puzzle, that the browser has refused to store. */
  unsaved: { puzzle: string; language: string }[];
  starters: Starter[];
  /** The programs that were typed for the puzzle's other rules, such as another gap. */
  otherDrafts: { title: string; source: string }[];
  type: (source: string) => void;
  startFrom: (source: string) => void;
  /** Given when a link or a starter has just replaced a typed program. */
  replaced?: { undo: () => void; dismiss: () => void };
  /** The earlier drafts of this puzzle and language, latest first. */
  earlier: { sources: string[] } & Record<'open' | 'delete' | 'restore', (source: string) => void>;
}

const draftName = (puzzle: string, language: string, variant?: string): string =>
  [puzzle, language, variant].filter(Boolean).join(' ');

const describeDrafts = (names: string[]): EditedProgram['unsaved'] =>
  Object.values(PUZZLES).flatMap(({ id, title }) =>
    PROGRAM_LANGUAGES.filter((language) =>
      names.some((name) => name.startsWith(draftName(id, language))),
    ).map((language) => ({ puzzle: title(), language: languageName(language) })),
  );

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
  const { drafts, unsaved } = useStore(all);
  const { variants = [] } = assignment;
  const nameOf = (variant?: string): string => draftName(link.page.id, language, variant);
  const name = nameOf(variants.find((variant) => variant.appliesTo(setup))?.id);
  const draft = drafts[name];
  const otherDrafts = variants.flatMap(({ id, draftTitle }) => {
    const other = drafts[nameOf(id)];
    return other?.typed && other !== draft ? [{ title: draftTitle(), source: other.source }] : [];
  });
  const isOnSlide = host.slide !== undefined && program !== undefined;

  useEffect(() => {
    if (program !== undefined && !isOnSlide) edit(name, replaceSource(program));
  }, [edit, name, program, isOnSlide]);

  const starters = useLocalized(
    () => assignment.starters({ setup, problem }, language),
    [assignment, setup, problem, language],
  );

  function change(draftEdit: DraftEdit, source: string): void {
    if (!isOnSlide) edit(name, draftEdit);
    if (program === undefined) return;
    // The link's steps were those of its own program.
    const kept = isOnSlide ? source : undefined;
    host.update((now) => withDisplay(now, { program: kept, step: 0, until: Infinity }));
  }

  // Homework withholds the solution and the mistakes, each of which is the solution with one line
  // changed. It does so even if Start from left one of them in this browser's editor.
  const isWithheld = (text?: string): boolean =>
    display.activity === 'homework' &&
    starters.some((starter) => starter.kind !== 'empty' && starter.source === text);
  const source =
    program ?? (draft?.typed || !isWithheld(draft?.source) ? draft?.source : undefined);
  const sources = draft?.replaced.filter((earlier) => earlier !== source) ?? [];
  const open = (text: string): void => change(openEarlier(text), text);
  const wasReplaced = !isOnSlide && sources.length > 0 && !draft?.dismissed;
  return {
    attempt: { setup, problem, input, language, source: source ?? starters[0].source },
    isBlank: source === undefined,
    unsaved: describeDrafts(unsaved),
    otherDrafts,
    starters: starters.filter((starter) => !isWithheld(starter.source)),
    type: (text) => change(typeSource(text), text),
    startFrom: (text) => change(replaceSource(text), text),
    replaced: wasReplaced
      ? { undo: () => open(sources[0]), dismiss: () => edit(name, dismissNotice) }
      : undefined,
    earlier: {
      sources,
      open,
      delete: (text) => edit(name, deleteEarlier(text)),
      restore: (text) => edit(name, restoreEarlier(text)),
    },
  };
}
