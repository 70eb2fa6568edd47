import type { ReactNode } from 'react';
import { editorLanguageOf } from '../../core/links/activity';
import { CHECKER_VIEWS } from '../../core/links/display.ts';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { PROGRAM_LANGUAGES, type ProgramLanguage } from '../../core/programs/trace';
import { languageName } from '../../core/puzzles/solution';
import { FoldedSetup } from '../../player/setup/FoldedSetup';
import { Box } from '../../ui/layout';
import { Tabs } from '../../ui/Tabs';
import styles from './CodePage.module.css';
import { OutputPane } from './OutputPane';
import { ProgramPane } from './ProgramPane';
import { RunVerdict } from './RunVerdict';
import { TraceBox } from './TraceBox';
import type { Workbench } from './useWorkbench';

type Tab = ProgramLanguage | 'output';

/** A learner's program or its output, beside the stage. It fills a page, a presentation or a slide. */
export function CodePage(bench: Workbench): ReactNode {
  const { player } = bench;
  const { panel, host, link } = player;
  const language = editorLanguageOf(link.display);
  const checkerView = CHECKER_VIEWS.find((view) => panel.puzzle.views.includes(view));
  const selected = language ?? 'output';
  const tabs: { id: Tab; label: string }[] = [
    ...PROGRAM_LANGUAGES.map((id) => ({ id, label: languageName(id) })),
    ...(checkerView ? [{ id: 'output' as const, label: t('Output of any language') }] : []),
  ];
  // A slide's program is in no draft, so a look at another tab would lose it.
  const isFixed = host.slide && link.display.program !== undefined;

  function select(tab: Tab): void {
    if (tab === selected) return;
    const shown =
      tab === 'output'
        ? { view: checkerView }
        : { view: link.page.display.view.fallback, lang: tab };
    // The steps of a program mean nothing to another.
    const steps = (bench.frame ?? bench.waitsForRun) && { step: 0, until: Infinity };
    host.update((now) => withDisplay(now, { ...shown, ...steps, program: undefined }));
  }

  return (
    <div className={styles.code} data-whole={host.mode === 'page'} data-dense>
      <Box className={styles.tabs}>
        <Tabs
          label={t('Code', {}, 'activity')}
          tabs={tabs.filter(({ id }) => !isFixed || id === selected)}
          selected={selected}
          onSelect={select}
        >
          {language ? (
            <ProgramPane host={host} {...bench} />
          ) : (
            <OutputPane
              player={player}
              onRunProgram={() => select(bench.program.attempt.language)}
            />
          )}
        </Tabs>
      </Box>
      <div className={styles.right}>
        <div className={styles.stage} data-tall={player.playable.isTall}>
          <TraceBox {...bench} />
        </div>
        {language && <RunVerdict {...bench} />}
        {host.mode === 'page' && (
          <Box className={styles.setup}>
            <FoldedSetup player={player} />
          </Box>
        )}
      </div>
    </div>
  );
}
