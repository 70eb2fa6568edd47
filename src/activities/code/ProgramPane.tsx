import type { ReactNode } from 'react';
import { PROGRAM_LIMIT, type PuzzleDisplay } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import type { Assignment } from '../../core/programs/assignment';
import type { ProgramFrame } from '../../core/programs/frame';
import type { PuzzleHost } from '../../player/host';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Alert, Hint } from '../../ui/layout';
import { lazyComponent } from '../../ui/Lazy';
import { Menu } from '../../ui/Menu';
import { Select } from '../../ui/Select';
import { DraftNotices, EarlierDrafts } from './EarlierDrafts';
import type { LitLine } from './editorSetup';
import styles from './ProgramPane.module.css';
import { Printed, Variables } from './ProgramState';
import type { EditedProgram } from './useProgram';
import type { ProgramRunner } from './useRunner';

const Editor = lazyComponent(async () => (await import('./Editor')).Editor);

interface ProgramPaneProps {
  host: PuzzleHost;
  assignment: Assignment;
  program: EditedProgram;
  runner: ProgramRunner;
  frame?: ProgramFrame;
  lit: LitLine;
}

/** The editor, over its buttons, its input, and what the program holds at this step. */
export function ProgramPane({
  host,
  assignment,
  program,
  runner,
  frame,
  lit,
}: ProgramPaneProps): ReactNode {
  const { attempt } = program;
  const { language, source, problem = '' } = attempt;
  const usualInput = assignment.inputFor(attempt);
  const run = runner.outcome?.run;
  const show = (change: Partial<PuzzleDisplay>): void =>
    host.update((link) => withDisplay(link, change));

  return (
    <div className={styles.pane}>
      <div className={styles.page}>
        <Editor
          {...{ language, source, lit }}
          onChange={program.type}
          onRun={() => runner.start()}
        />
      </div>
      <div className={styles.buttons}>
        {/* The second half of a double tap on Run is not meant for Stop. */}
        <Button
          look="solid"
          onClick={({ detail }) => detail > 1 || (runner.progress ? runner.stop() : runner.start())}
        >
          {runner.progress ? t('Stop') : t('Run')}
        </Button>
        <Menu label={t('Start from')}>
          {program.starters.map((starter) => (
            <Button key={starter.id} onClick={() => program.startFrom(starter.source)}>
              {starter.title}
            </Button>
          ))}
        </Menu>
        <EarlierDrafts program={program} />
        {assignment.problems.length > 0 && (
          <Select
            label={t('Problem')}
            options={[
              ['', t('Any problem')],
              ...assignment.problems.map(({ id, name }) => [id, name] as const),
            ]}
            value={problem}
            onChange={(id) => show({ problem: id || undefined, input: undefined })}
          />
        )}
        {source.length > PROGRAM_LIMIT && (
          <Alert>
            {t(
              'A link or a slide holds at most {limit, plural, one {# character} other {# characters}}, so this program is left out of them.',
              { limit: PROGRAM_LIMIT },
            )}
          </Alert>
        )}
      </div>
      <DraftNotices program={program} />
      <div className={styles.state}>
        <Field
          label={t('Program input')}
          rows={2}
          value={attempt.input ?? usualInput.trimEnd()}
          onChange={(text) => show({ input: text === usualInput.trimEnd() ? undefined : text })}
        />
        {run ? (
          <>
            {/* A run without steps has only its whole output to show. */}
            <Printed text={frame?.printed ?? run.trace.output} />
            <Variables variables={frame?.variables ?? []} />
          </>
        ) : (
          <Hint>{assignment.describe(attempt)}</Hint>
        )}
      </div>
    </div>
  );
}
