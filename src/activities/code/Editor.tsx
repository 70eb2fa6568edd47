import { Compartment } from '@codemirror/state';
import { EditorView, type KeyBinding, keymap } from '@codemirror/view';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { ProgramLanguage } from '../../core/programs/languages';
import { useLocale } from '../../ui/locale';
import { editorSetup, editorWords, lighting, type LitLines, showLines } from './editorSetup';
import styles from './ProgramPane.module.css';

interface ProgramEditorProps {
  language: ProgramLanguage;
  source: string;
  lit: LitLines;
  onChange: (source: string) => void;
  onRun: () => void;
  /** Whether running leaves the editor, so that a clicker's keys reach the page. */
  leavesOnRun: boolean;
}

const litLine = new Compartment();
const wording = new Compartment();

const onKey = (key: string, act: (view: EditorView) => void): KeyBinding => ({
  key,
  run(view) {
    act(view);
    return true;
  },
});

export function Editor({
  language,
  source,
  lit,
  onChange,
  onRun,
  leavesOnRun,
}: ProgramEditorProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const report = useEffectEvent((text: string) => text === source || onChange(text));
  const run = useEffectEvent(({ contentDOM }: EditorView) => {
    if (leavesOnRun) contentDOM.blur();
    onRun();
  });
  const firstText = useEffectEvent(() => source);

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    // In a shadow root its styles are adopted sheets, which the page's policy allows.
    const root = element.current.shadowRoot ?? element.current.attachShadow({ mode: 'open' });
    const keys = keymap.of([
      onKey('Mod-Enter', (editor) => run(editor)),
      // Leaving hands the keys back to the page.
      onKey('Escape', ({ contentDOM }) => contentDOM.blur()),
    ]);
    const changes = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) report(state.doc.toString());
    });
    const extensions = [keys, changes, editorSetup(language), litLine.of([]), wording.of([])];
    const made = new EditorView({ parent: root, root, doc: firstText(), extensions });
    view.current = made;
    return () => made.destroy();
  }, [language]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== source)
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
  }, [source]);

  const locale = useLocale();
  useLayoutEffect(() => {
    view.current?.dispatch({ effects: wording.reconfigure(editorWords()) });
  }, [language, locale]);

  const light = useEffectEvent(() => {
    const editor = view.current;
    editor?.dispatch({ effects: litLine.reconfigure(lighting(lit)) });
    if (editor && lit.lines.length > 0) showLines(editor, lit.lines);
  });
  const litKey = JSON.stringify(lit);
  useEffect(() => light(), [language, litKey]);

  return <div ref={element} className={styles.editor} dir="ltr" translate="no" data-editor />;
}
