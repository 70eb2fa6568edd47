import { type ReactNode, useEffect, useRef, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import type { Rule } from '../../core/puzzles/levels';
import type { Run } from '../../core/puzzles/puzzle';
import { HostLink } from '../../player/HostLink';
import { snapshotOf } from '../../player/snapshot';
import type { Player } from '../../player/usePlayer';
import { SmallPicture } from '../../player/views/SmallPicture';
import { Verdict } from '../../ui/layout';
import { useSize } from '../../ui/useSize';
import styles from './RuleDialog.module.css';
import { RuleTest } from './RuleTest';

interface RuleDialogProps {
  player: Player;
  rule: Rule<Run>;
  /** Whether to start with the test, and not with the explanation. */
  startsWithTest: boolean;
  onTestEnd?: () => void;
}

function RuleExplanation({
  player: { panel, host },
  rule,
}: Omit<RuleDialogProps, 'startsWithTest'>): ReactNode {
  const [snapshot] = useState(() => {
    const { setup, ...display } = rule.picture;
    const link = makeLink(panel.puzzle, setup, display);
    return snapshotOf(panel, link, panel.puzzle.solve(link.setup), 'embed');
  });
  const [measure, size] = useSize();
  const [statement, ...reasons] = rule.explanation;
  return (
    <>
      <p className={styles.statement}>{statement}</p>
      <div ref={measure} dir="ltr" className={styles.picture}>
        {size && <SmallPicture snapshot={snapshot} pictured size={size} />}
      </div>
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {host.mode === 'page' && (
        <HostLink to={snapshot.link} className={styles.onward}>
          {t('Explore it in Watch')}
        </HostLink>
      )}
    </>
  );
}

export function RuleDialog({
  player,
  rule,
  startsWithTest,
  onTestEnd,
}: RuleDialogProps): ReactNode {
  const [state, setState] = useState<'testing' | 'passed' | 'shown'>(
    startsWithTest ? 'testing' : 'shown',
  );
  // The control that led to the explanation has gone, and a screen reader should start there.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (state !== 'testing') box.current?.focus({ preventScroll: true });
  }, [state]);

  return (
    <div ref={box} tabIndex={-1} className={styles.dialog}>
      {state === 'passed' && (
        <Verdict tone="good">{t('Three out of three. You know the rule!')}</Verdict>
      )}
      {state === 'testing' ? (
        <RuleTest
          panel={player.panel}
          rule={rule}
          onEnd={(passed) => {
            setState(passed ? 'passed' : 'shown');
            onTestEnd?.();
          }}
        />
      ) : (
        <RuleExplanation {...{ player, rule }} />
      )}
    </div>
  );
}
