import { type ReactNode, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import type { Rule } from '../../core/puzzles/levels';
import type { Run } from '../../core/puzzles/puzzle';
import { HostLink } from '../../player/HostLink';
import { snapshotOf } from '../../player/snapshot';
import type { Player } from '../../player/usePlayer';
import { SmallPicture } from '../../player/views/SmallPicture';
import { Dialog } from '../../ui/Dialog';
import { useSize } from '../../ui/useSize';
import styles from './RuleDialog.module.css';

interface RuleDialogProps {
  player: Player;
  rule: Rule<Run>;
  onClose: () => void;
}

/** The rule, a picture of it, and why it works. */
export function RuleDialog({ player: { panel, host }, rule, onClose }: RuleDialogProps): ReactNode {
  const [snapshot] = useState(() => {
    const { setup, ...display } = rule.picture;
    const link = makeLink(panel.puzzle, setup, display);
    return snapshotOf(panel, link, panel.puzzle.solve(link.setup), 'embed');
  });
  const [measure, size] = useSize();
  const [statement, ...reasons] = rule.explanation;
  return (
    <Dialog title={t('The rule')} width={38} onClose={onClose}>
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
    </Dialog>
  );
}
