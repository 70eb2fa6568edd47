import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import type { Snapshot } from '../../player/snapshot';
import { Heading, Paragraphs, StartPicture, Table } from './parts';
import styles from './Worksheet.module.css';

type Props = { snapshot: Snapshot; answered?: boolean };

/** One page: the rule, and a table of findings to fill in with real cards. Or else its key. */
export function Discovery({ snapshot, answered }: Props): ReactNode {
  const { puzzle } = snapshot.panel;
  const { levels, sheets } = puzzle;
  const title = puzzle.title();
  const { task, pictured, setups } = sheets.discovery(snapshot.link.setup);
  const { given, found } = levels.headings(pictured);
  const findings = setups.map((setup) => levels.find(setup));
  const rule = levels.rule(pictured);

  return (
    <article className={clsx(styles.sheet, styles.discovery)}>
      <Heading title={answered ? t('{title}: answer key', { title }) : title} answered={answered} />
      <Paragraphs texts={[puzzle.describe(pictured).rule, ...task]} />
      {answered ? (
        <>
          <Table
            columns={[...given, ...found]}
            rows={findings.map((finding) => [...finding.given, ...finding.found])}
          />
          {rule && <h2>{t('The rule to find')}</h2>}
          {rule && <Paragraphs texts={rule.explanation} />}
        </>
      ) : (
        <>
          <StartPicture snapshot={snapshot} run={puzzle.solve(pictured)} />
          <Table
            className={styles.toFill}
            columns={[...given, t('Your guess'), ...found]}
            rows={findings.map((finding) => finding.given)}
          />
          <h2>{sentences(t('What do you notice?'), rule && t('Write it as a rule.'))}</h2>
          <div className={styles.line} />
          <div className={styles.line} />
          <div className={styles.line} />
        </>
      )}
    </article>
  );
}
