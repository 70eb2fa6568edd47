import { type ReactNode, useMemo } from 'react';
import type { Ladder } from '../../core/puzzles/ladder';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { useKeys } from '../../ui/useKeys';
import { linkToRung } from './nextRound';
import { useFindings } from './useFindings';

/** Offers the ladder's next set-up. On a slide, the lesson leads instead. */
export function NextButton({ player, ladder }: { player: Player; ladder: Ladder }): ReactNode {
  const { panel, host, link, run } = player;
  const findings = useFindings(player, ladder);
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
  return (
    next && (
      <Button look="solid" onClick={go}>
        {next.label}
      </Button>
    )
  );
}
