import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fault } from '../core/link';
import { Button } from '../ui/Button';
import styles from './Banner.module.css';

/** Says what is wrong with the link, so that the page never quietly shows something else. */
export function Faults({
  faults,
  onDismiss,
}: {
  faults: Fault[];
  onDismiss: () => void;
}): ReactNode {
  if (faults.length === 0) return null;
  const replaced = faults.some(({ kind }) => kind !== 'notice');
  return (
    <div className={styles.banner}>
      <div role="alert">
        <strong>
          {replaced
            ? 'This link has a problem, so the page differs from it.'
            : 'Part of this link was ignored.'}
        </strong>
        {faults.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </div>
      <Button look="bare" icon={X} iconOnly onClick={onDismiss}>
        Dismiss
      </Button>
    </div>
  );
}
