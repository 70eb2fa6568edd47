import type { ReactNode } from 'react';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import type { Assignment } from '../../core/programs/assignment';
import type { PuzzleHost } from '../../player/host';
import { Select } from '../../ui/Select';
import styles from './TaskBox.module.css';

/** What a program is to read and print, with a sample, and the choice of a judge. */
export function TaskBox({
  host,
  assignment,
}: {
  host: PuzzleHost;
  assignment: Assignment;
}): ReactNode {
  const { setup, display } = host.link;
  const task = { setup, problem: display.problem };
  const input = assignment.sampleInput(task);
  const games = assignment.readInput(task, input);
  const output = games.ok ? assignment.rightOutput(task, games.value) : games;
  const sample = (label: string, text: string): ReactNode => (
    <div>
      <dt>{label}</dt>
      <dd dir="ltr" translate="no">
        {text.trimEnd()}
      </dd>
    </div>
  );

  return (
    <section aria-label={t('The task')} className={styles.task}>
      <h2>{t('The task')}</h2>
      {assignment.problems.length > 0 && (
        <Select
          label={t('Problem')}
          unlabeled
          // Translators: the choice of no online judge, beside the names of judges' problems.
          options={[
            ['', t('No judge')],
            ...assignment.problems.map(({ id, name }) => [id, name] as const),
          ]}
          value={task.problem ?? ''}
          onChange={(id) =>
            host.update((link) => withDisplay(link, { problem: id || undefined, input: undefined }))
          }
        />
      )}
      <p>{assignment.describe(task)}</p>
      {output.ok && (
        <dl>
          {sample(t('Sample input'), input)}
          {sample(t('Sample output'), output.value)}
        </dl>
      )}
    </section>
  );
}
