import { type ReactNode, useState } from 'react';
import { editorLanguageOf } from '../../core/links/activity';
import { CHECKER_VIEWS, fillsWindow } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { isRunnable, PROGRAM_LANGUAGES, type ProgramLanguage } from '../../core/programs/languages';
import type { SourceLanguage } from '../../core/programs/otherLanguage';
import { languageName } from '../../core/puzzles/solution';
import { FoldedSetup } from '../../player/setup/Setup';
import { Box } from '../../ui/layout';
import { Tabs } from '../../ui/Tabs';
import styles from './CodePage.module.css';
import { OutputPane } from './OutputPane';
import { PastedVerdict, hideReplay } from './PastedVerdict';
import { ProgramPane } from './ProgramPane';
import { RunVerdict } from './RunVerdict';
import { TaskBox } from './TaskBox';
import { TestCommand } from './TestCommand';
import { TraceBox } from './TraceBox';
import { usePasted } from './usePasted';
import type { Workbench } from './useWorkbench';

type Tab = ProgramLanguage | 'output';

/** A learner's program or its output, beside its verdict and the stage. */
export function CodePage(bench: Workbench): ReactNode {
  const { player, assignment } = bench;
  const { host, link } = player;
  const { lang } = link.display;
  const isPage = !fillsWindow(host.mode);
  const selected = editorLanguageOf(link.display) ?? 'output';
  const pasted = usePasted(link, assignment, selected === 'output');
  const [commandLanguage, setCommandLanguage] = useState<SourceLanguage>(
    lang === 'pseudocode' || isRunnable(lang) ? 'java' : lang,
  );
  const tabs: { id: Tab; label: string }[] = [
    ...PROGRAM_LANGUAGES.map((id) => ({ id, label: languageName(id) })),
    { id: 'output', label: t('Output of any language') },
  ];
  // A slide's program is in no draft, so a look at another tab would lose it.
  const isFixed = host.slide && link.display.program !== undefined;

  function select(tab: Tab, program?: string): void {
    if (tab === selected) return;
    const shown =
      tab === 'output'
        ? { view: CHECKER_VIEWS.find((view) => link.page.views.includes(view)) }
        : { view: link.page.display.view.fallback, lang: tab };
    // The steps of a program mean nothing to another.
    const steps = (bench.frame ?? bench.waitsForRun) && { step: 0, until: Infinity };
    hideReplay(host);
    host.update((now) => withDisplay(now, { ...shown, ...steps, program }));
  }

  function goToLanguage(language: SourceLanguage): void {
    if (isRunnable(language)) return select(language, bench.program.attempt.source);
    setCommandLanguage(language);
    select('output');
  }

  function pasteOutput(text: string): void {
    pasted.setOutput(text);
    hideReplay(host);
  }

  return (
    <div className={styles.code} data-whole={isPage} data-tab={selected} data-dense>
      <Box className={styles.left}>
        {/* A slide's caption sets its task. */}
        {!host.slide && <TaskBox {...{ host, assignment }} />}
        <Tabs
          label={t('Code', {}, 'activity')}
          tabs={tabs.filter(({ id }) => !isFixed || id === selected)}
          selected={selected}
          onSelect={select}
        >
          {selected === 'output' ? (
            <OutputPane
              player={player}
              pasted={{ ...pasted, setOutput: pasteOutput }}
              command={
                <TestCommand
                  link={link}
                  language={commandLanguage}
                  onLanguage={setCommandLanguage}
                />
              }
            />
          ) : (
            <ProgramPane {...bench} />
          )}
        </Tabs>
      </Box>
      <div className={styles.right}>
        {selected === 'output' ? (
          <PastedVerdict {...{ host, pasted }} />
        ) : (
          <RunVerdict {...bench} onLanguage={goToLanguage} />
        )}
        <div className={styles.stage} data-tall={player.playable.isTall}>
          <TraceBox {...bench} />
        </div>
      </div>
      {isPage && <FoldedSetup player={player} />}
    </div>
  );
}
