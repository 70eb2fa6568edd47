import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Heading, Paragraphs, StartPicture, Table } from './parts';
import type { Printing } from './printing';
import styles from './Worksheet.module.css';

/** One page: the rule, and a table of findings to fill in with real cards. Or else its key. */
export function Discovery({
  snapshot,
  ladder,
  answered,
}: Printing & { answered?: boolean }): ReactNode {
  const { puzzle } = snapshot.panel;
  const { task, pictured, setups } = ladder.discovery(snapshot.link.setup);
  const { given, found } = ladder.headings(pictured);
  const findings = setups.map((setup) => ladder.find(setup));
  const rule = ladder.rule(pictured);

  return (
    <article className={clsx(styles.sheet, styles.discovery)}>
      <Heading
        title={answered ? `${puzzle.title}: answer key` : puzzle.title}
        answered={answered}
      />
      <Paragraphs texts={[puzzle.describe(pictured).rule, ...task]} />
      {answered ? (
        <>
          <Table
            columns={[...given, ...found]}
            rows={findings.map((finding) => [...finding.given, ...finding.found])}
          />
          {rule && <h2>The rule to find</h2>}
          {rule && <Paragraphs texts={rule.explanation} />}
        </>
      ) : (
        <>
          <StartPicture snapshot={snapshot} run={puzzle.solve(pictured)} />
          <Table
            className={styles.toFill}
            columns={[...given, 'Your guess', ...found]}
            rows={findings.map((finding) => finding.given)}
          />
          <h2>{rule ? 'What do you notice? Write it as a rule.' : 'What do you notice?'}</h2>
          <div className={styles.line} />
          <div className={styles.line} />
          <div className={styles.line} />
        </>
      )}
    </article>
  );
}
