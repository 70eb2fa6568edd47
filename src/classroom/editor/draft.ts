import { CAPTION_LIMIT } from '../../core/links/lessonPage';
import { type Memory, useMemory } from '../../ui/memory';
import { createStore, type Store, useStore } from '../../ui/store';
import { lessonLink } from '../lessons/lesson';
import type { Draft, Edit } from './edits';
import { type EditHistory, editHistory } from './history';
import { applyPatch, diff, isEmpty } from './patch';
import { readSavedDraft, saveDraft } from './savedDraft';

/** Says which limit a draft is past. A long title or caption is flagged at its own field instead. */
export function limitError(draft: Draft): string | undefined {
  const slides = draft.slides.map(({ link, caption }) => ({
    link,
    caption: caption.slice(0, CAPTION_LIMIT),
  }));
  const link = lessonLink({ title: '', slides });
  return link.ok ? undefined : link.error;
}

interface DraftState {
  draft: Draft;
  saved: boolean;
}

interface DraftActions {
  /** Edits in a row with the same `group`, such as the keys of one caption, are undone together. */
  edit: (edit: Edit, group?: string) => void;
  endGroup: () => void;
  /** Makes the edit, unless it takes the lesson past a limit. Then it returns the error. */
  tryEdit: (edit: Edit) => string | undefined;
  undo: () => void;
  redo: () => void;
}

/** The teacher's own lesson. All tabs share it, and each tab undoes its own edits. */
export function createDraftStore(memory: Memory): DraftActions & { state: Store<DraftState> } {
  const history = memory.get(editHistory);
  /** The record as this tab last saw it. Whatever the draft has beyond it is unsaved. */
  let base = readSavedDraft();
  let openGroup: string | undefined;
  const state = createStore({ draft: base, saved: true });

  /** Takes in what other tabs have saved, and puts this tab's unsaved edits on top. */
  function refresh(): Draft {
    const unsaved = diff(base, state.get().draft);
    base = readSavedDraft();
    const draft = applyPatch(base, unsaved);
    state.set({ draft, saved: isEmpty(diff(base, draft)) });
    return draft;
  }
  globalThis.addEventListener?.('storage', refresh);

  function save(draft: Draft): void {
    if (saveDraft(draft)) base = draft;
    state.set({ draft, saved: isEmpty(diff(base, draft)) });
  }

  function edit(change: Edit, group?: string): void {
    const before = refresh();
    const after = change(before);
    if (isEmpty(diff(before, after))) return;
    const undo = [...history.get().undo];
    const joined = group !== undefined && group === openGroup ? undo.pop() : undefined;
    undo.push(diff(after, joined ? applyPatch(before, joined) : before));
    openGroup = group;
    history.set({ undo, redo: [] });
    save(after);
  }

  function tryEdit(change: Edit): string | undefined {
    const error = limitError(change(refresh()));
    if (!error) edit(change);
    return error;
  }

  /** Applies the last patch of one list, and adds the way back to the other list. */
  function applyLastPatch(from: keyof EditHistory, to: keyof EditHistory): void {
    const lists = history.get();
    const patch = lists[from].at(-1);
    if (!patch) return;
    const before = refresh();
    const after = applyPatch(before, patch);
    openGroup = undefined;
    history.set({
      ...lists,
      [from]: lists[from].slice(0, -1),
      [to]: [...lists[to], diff(after, before)],
    });
    save(after);
  }

  return {
    state,
    edit,
    endGroup: () => (openGroup = undefined),
    tryEdit,
    undo: () => applyLastPatch('undo', 'redo'),
    redo: () => applyLastPatch('redo', 'undo'),
  };
}

export function useDraft(): DraftState & DraftActions {
  const { state, ...actions } = useMemory(createDraftStore);
  return { ...useStore(state), ...actions };
}
