import { type ReactNode, useMemo } from 'react';
import { t } from '../../core/messages/t';
import type { Ladder } from '../../core/puzzles/ladder';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { findingsIn } from './findings';
import styles from './Findings.module.css';
import { linkToRung } from './nextRound';

/** From this many findings on, a pattern may show. */
const ENOUGH = 3;

const showFindings = (): void =>
  document.querySelector('[data-findings]')?.scrollIntoView({ block: 'center' });

/** Offers the ladder's next set-up. On a slide, the lesson leads instead. */
export function NextButton({ player, ladder }: { player: Player; ladder: Ladder }): ReactNode {
  const { panel, host, link, run } = player;
  const findings = findingsIn(player, ladder);
  const next = useMemo(() => {
    const rung = host.slide
      ? undefined
      : ladder.next(
          run,
          findings.map(({ setup }) => setup),
        );
    const to = rung && linkToRung(link, panel.puzzle, rung);
    return to && { label: rung.label, to };
  }, [host.slide, ladder, run, findings, link, panel]);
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
