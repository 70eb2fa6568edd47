// CodeMirror, as a beginner needs it. Tab indents, so Esc is the way out (see Editor.tsx).
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { clamp } from '../../core/math';
import { t } from '../../core/messages/t';
import type { ProgramLanguage } from '../../core/programs/languages';

/** The lines that have just run, or the place of an error. Lines and columns count from 1. */
export interface LitLines {
  lines: number[];
  column?: number;
  isFault?: boolean;
}

const GRAMMARS: Record<ProgramLanguage, Extension> = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
};

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--info)' },
  { tag: [tags.number, tags.string, tags.bool, tags.null], color: 'var(--move)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.65', scrollbarWidth: 'thin' },
  '.cm-content': { padding: '0.5rem 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0 0.5rem 0 0.75rem' },
  '.cm-line': { borderLeft: '3px solid transparent' },
  '.lit': { borderColor: 'var(--move)', background: 'var(--highlight)' },
  '.lit.fault': { borderColor: 'var(--error)' },
  '.place': { outline: '2px solid var(--error)', borderRadius: '2px' },
  '.cm-specialChar': { color: 'var(--error)' },
});

/** Chromium would type over a selection with an inline style, which the page's policy refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type' });
    return true;
  },
});

export const editorSetup = (language: ProgramLanguage): Extension => [
  GRAMMARS[language],
  lineNumbers(),
  history(),
  indentOnInput(),
  // New lines are indented as the program's first indented one is.
  indentUnit.compute(['doc'], ({ doc }) => /^( +|\t)(?=\S)/m.exec(doc.toString())?.[0] ?? '    '),
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
  syntaxHighlighting(colors),
  keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
  typeOverSelection,
  theme,
  EditorView.lineWrapping,
];

/** What the editor says, in the page's language. */
export const editorWords = (): Extension => [
  EditorState.phrases.of({
    // Translators: the editor says this of an invisible character, before its code.
    'Control character': t('Control character'),
    'Selection deleted': t('Selection deleted'),
  }),
  // The index lets Safari's keyboard reach a box that scrolls.
  EditorView.contentAttributes.of({ 'aria-label': t('Your program'), tabindex: '0' }),
];

export const lighting = ({ lines, column, isFault }: LitLines): Extension =>
  EditorView.decorations.compute(['doc'], ({ doc }) => {
    const marks = lines.flatMap((line) => {
      const { from, to } = doc.line(clamp(line, 1, doc.lines));
      const whole = Decoration.line({ class: isFault ? 'lit fault' : 'lit' }).range(from);
      if (column === undefined || to === from) return [whole];
      const place = clamp(from + column - 1, from, to - 1);
      return [whole, Decoration.mark({ class: 'place' }).range(place, place + 1)];
    });
    return Decoration.set(marks, true);
  });

/** Scrolls the editor to some lines, or to the last of them. CodeMirror's own way would also scroll the page. */
export function showLines(view: EditorView, lines: number[]): void {
  view.requestMeasure({
    read() {
      const { doc } = view.state;
      const [{ top }, { bottom }] = [Math.min(...lines), Math.max(...lines)].map((line) =>
        view.lineBlockAt(doc.line(clamp(line, 1, doc.lines)).from),
      );
      const { scrollTop, clientHeight } = view.scrollDOM;
      const margin = view.defaultLineHeight;
      return Math.max(bottom + 2 * margin - clientHeight, Math.min(scrollTop, top - margin));
    },
    write(top) {
      view.scrollDOM.scrollTop = top;
    },
  });
}
