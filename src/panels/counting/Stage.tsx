import { type ReactNode, useMemo } from 'react';
import { mistakeNotes } from '../../core/counting/mistakeNotes';
import { nameRules } from '../../core/counting/puzzle';
import { nameDirection, reasonFor } from '../../core/counting/rules';
import { type CountFrame, type CountRun, playerTitle } from '../../core/counting/run';
import { capitalize } from '../../core/words';
import type { StageProps } from '../../player/panel';
import styles from './Stage.module.css';
import { Table } from './Table';

/** A heading above a table takes this many em, where the table would otherwise run into it. */
const HEADING = 2.7;

export function Stage(props: StageProps<CountRun, CountFrame>): ReactNode {
  const { run, frame, size, withheld } = props;
  const { setup } = run;
  const next = withheld ? undefined : frame.next;
  const faulty = withheld ? undefined : run.mistakeSpeakers;
  const rules = nameRules(next);
  const direction = next?.direction ?? frame.direction;

  const stacked = size.height > size.width * 1.2;
  const width = faulty && !stacked ? size.width / 2 : size.width;
  const height = faulty && stacked ? size.height / 2 : size.height;
  const top = width < height * 2.1 ? HEADING * size.em : 0;
  const area = useMemo(
    () => ({ em: size.em, width, height: height - top }),
    [size.em, width, height, top],
  );
  const table = { ...props, size: area };
  const wrong = faulty && frame.step > 0 && faulty[frame.step - 1] !== frame.speaker;

  return (
    <div
      className={styles.stage}
      data-stacked={stacked}
      data-wide={top === 0}
      data-cramped={width < 17 * size.em}
    >
      <div>
        <div className={styles.heading}>
          <p>
            <strong>{faulty ? 'The right game' : capitalize(nameDirection(direction))}</strong>
            {faulty && nameDirection(direction)}
          </p>
          {rules && (
            <p className={styles.rule}>
              <strong>{capitalize(rules)}</strong> {!faulty && reasonFor(setup, frame.step)}
            </p>
          )}
        </div>
        <div className={styles.table} style={{ top }}>
          <Table {...table} />
        </div>
      </div>
      {faulty && setup.mistake !== 'none' && (
        <div>
          <div className={styles.heading}>
            <p className={wrong ? styles.wrong : undefined}>
              <strong>{mistakeNotes(setup)[setup.mistake].title}</strong>{' '}
              {frame.step > 0 &&
                `${playerTitle(setup, faulty[frame.step - 1])} says ${frame.step}: ${wrong ? 'wrong' : 'right'}`}
            </p>
          </div>
          <div className={styles.table} style={{ top }}>
            <Table {...table} faulty />
          </div>
        </div>
      )}
    </div>
  );
}
