import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { discoveryRows } from '../../core/puzzles/versions';
import { sentences } from '../../core/words';
import { Heading, type PagesProps, Paragraphs, StartPicture, Table } from './parts';
import { keyTitle, sheetTitle } from './printing';
import styles from './Worksheet.module.css';

/** Tables of findings to fill in with real cards. Their key has every row of any of them, once. */
export function DiscoveryPages({ snapshot, wanted }: PagesProps): ReactNode {
  const { link } = snapshot;
  const { puzzle } = snapshot.panel;
  const { levels } = puzzle;
  const discovery = puzzle.sheets.discovery(link.setup);
  const { task, pictured, shared, further } = discovery;
  const sheets = discoveryRows(discovery, link.display.versions);
  const used = new Set(sheets.flat());
  const setups = [...shared, ...further].filter((setup) => used.has(setup));
  const findings = new Map(setups.map((setup) => [setup, levels.find(setup)]));
  const { given, found } = levels.headings(pictured);
  const rule = levels.rule(pictured);
  const run = puzzle.solve(pictured);
  const instructions = <Paragraphs texts={[puzzle.describe(pictured).rule, ...task]} />;
  const page = clsx(styles.sheet, styles.discovery);

  return (
    <>
      {wanted !== 'key' &&
        sheets.map((rows, at) => (
          <article key={at} className={page}>
            <Heading title={sheetTitle(puzzle.title(), at, sheets.length)} />
            {instructions}
            <StartPicture snapshot={snapshot} run={run} />
            <Table
              className={styles.toFill}
              columns={[...given, t('Your guess'), ...found]}
              rows={rows.map((setup) => findings.get(setup)?.given ?? [])}
            />
            <h2>{sentences(t('What do you notice?'), rule && t('Write it as a rule.'))}</h2>
            <div className={styles.line} />
            <div className={styles.line} />
            <div className={styles.line} />
          </article>
        ))}
      {wanted !== 'sheets' && (
        <article className={page}>
          <Heading title={keyTitle(puzzle.title(), sheets.length)} answered />
          {instructions}
          <Table
            columns={[...given, ...found]}
            rows={[...findings.values()].map((finding) => [...finding.given, ...finding.found])}
          />
          {rule && <h2>{t('The rule to find')}</h2>}
          {rule && <Paragraphs texts={rule.explanation} />}
        </article>
      )}
    </>
  );
}
