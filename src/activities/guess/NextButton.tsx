import { type ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { useLocalized } from '../../ui/locale';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { findingsIn } from './findings';
import styles from './Findings.module.css';
import { linkToRound } from './nextRound';

/** From this many findings on, a pattern may show. */
const ENOUGH = 3;

const showFindings = (): void =>
  document.querySelector('[data-findings]')?.scrollIntoView({ block: 'center' });

/** Offers the next set-up to try. On a slide, the lesson leads instead. */
export function NextButton({ player }: { player: Player }): ReactNode {
  const { levels } = player.panel.puzzle;
  const { panel, host, link, run } = player;
  const findings = findingsIn(player);
  const next = useLocalized(() => {
    const played = findings.map(({ setup }) => setup);
    const nextRound = host.slide ? undefined : levels.next(run, played);
    const to = nextRound && linkToRound(link, panel.puzzle, nextRound);
    return to && { label: nextRound.label, to };
  }, [host.slide, levels, run, findings, link, panel]);
  const go = next && ((): void => host.open(next.to));
  useKeys({ Enter: go });
  useKeys(host.mode === 'present' ? clickerKeys(undefined, go) : {}, 'overlay');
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
