import { type ReactNode, useMemo } from 'react';
import { t } from '../../core/messages/t';
import type { Levels } from '../../core/puzzles/levels';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { findingsIn } from './findings';
import styles from './Findings.module.css';
import { linkToRound } from './nextRound';

/** From this many findings on, a pattern may show. */
const ENOUGH = 3;

const showFindings = (): void =>
  document.querySelector('[data-findings]')?.scrollIntoView({ block: 'center' });

/** Offers the levels's next set-up. On a slide, the lesson leads instead. */
export function NextButton({ player, levels }: { player: Player; levels: Levels }): ReactNode {
  const { panel, host, link, run } = player;
  const findings = findingsIn(player, levels);
  const next = useMemo(() => {
    const nextRound = host.slide
      ? undefined
      : levels.next(
          run,
          findings.map(({ setup }) => setup),
        );
    const to = nextRound && linkToRound(link, panel.puzzle, nextRound);
    return to && { label: nextRound.label, to };
  }, [host.slide, levels, run, findings, link, panel]);
  const go = next && ((): void => host.open(next.to));
  useKeys({ Enter: go });
  useKeys(host.mode === 'present' ? clickerKeys(undefined, go) : {}, 'over');
  return (
    <>
      {next && (
        <Button look="solid" onClick={go}>
          {next.label}
        </Button>
      )}
      {findings.length >= ENOUGH && !host.slide && (
        <Button look="chip" className={styles.toFindings} onClick={showFindings}>
          {t('Findings ↓')}
        </Button>
      )}
    </>
  );
}
