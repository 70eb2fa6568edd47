import type { ReactNode } from 'react';
import { PROGRAM_LIMIT, type PuzzleDisplay } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Alert, Inline } from '../../ui/layout';
import { lazyComponent } from '../../ui/Lazy';
import { Menu } from '../../ui/Menu';
import { DraftNotices, EarlierDrafts } from './EarlierDrafts';
import styles from './ProgramPane.module.css';
import { Console, Variables } from './ProgramState';
import type { Workbench } from './useWorkbench';

const Editor = lazyComponent(async () => (await import('./Editor')).Editor);

/** The editor, over its buttons, its input, and what the program holds at this step. */
export function ProgramPane({
  player: { host },
  assignment,
  program,
  runner,
  frame,
  lit,
}: Workbench): ReactNode {
  const { attempt } = program;
  const { language, source } = attempt;
  const usualInput = assignment.inputFor(attempt);
  const show = (change: Partial<PuzzleDisplay>): void =>
    host.update((link) => withDisplay(link, change));

  return (
    <div className={styles.pane}>
      <div className={styles.page}>
        <Editor
          {...{ language, source, lit }}
          onChange={program.type}
          onRun={() => runner.start()}
          leavesOnRun={host.slide !== undefined || host.mode === 'present'}
        />
        <small>{t('Tab indents. Esc, then Tab, leaves the editor.')}</small>
      </div>
      <Inline className={styles.buttons}>
        {/* The second half of a double tap on Run is not meant for Stop. */}
        <Button
          look="solid"
          onClick={({ detail }) => detail > 1 || (runner.isBusy ? runner.stop() : runner.start())}
        >
          {runner.isBusy ? t('Stop') : t('Run')}
        </Button>
        <Menu label={t('Start from')}>
          {[...program.otherDrafts, ...program.starters].map((starter) => (
            <Button key={starter.title} onClick={() => program.startFrom(starter.source)}>
              {starter.title}
            </Button>
          ))}
        </Menu>
        <EarlierDrafts program={program} />
        {source.length > PROGRAM_LIMIT && (
          <Alert>
            {t(
              'A link or a slide holds at most {limit, plural, one {# character} other {# characters}}, so this program is left out of them.',
              { limit: PROGRAM_LIMIT },
            )}
          </Alert>
        )}
      </Inline>
      <DraftNotices program={program} />
      <div className={styles.state}>
        <Field
          label={t('Program input')}
          rows={3}
          value={attempt.input ?? usualInput.trimEnd()}
          onChange={(text) => show({ input: text === usualInput.trimEnd() ? undefined : text })}
        />
        <Console trace={runner.run?.trace} frame={frame} />
        <Variables variables={frame?.variables ?? []} />
      </div>
    </div>
  );
}
