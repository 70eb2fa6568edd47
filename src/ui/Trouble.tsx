import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../core/messages/t';
import { Button } from './Button';
import styles from './Trouble.module.css';

/** Stands in for a part that failed. */
export const Trouble = ({
  onRetry,
  children,
}: {
  onRetry: () => void;
  children: ReactNode;
}): ReactNode => (
  <div className={styles.standIn}>
    <p role="alert">{children}</p>
    <Button icon={RotateCw} onClick={onRetry}>
      {t('Try again')}
    </Button>
  </div>
);

/** Stands in for a part that is on its way. It appears late, so that a short wait does not flash. */
export const Waiting = ({ children }: { children: string }): ReactNode => (
  <output className={styles.waiting}>{children}</output>
);
