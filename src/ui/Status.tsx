import { RotateCw } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import { t } from '../core/messages/t';
import { Button } from './Button';
import styles from './Status.module.css';

/** Replaces content that crashed or did not load, and offers another try. */
export const ErrorMessage = ({
  onRetry,
  children,
}: PropsWithChildren<{ onRetry: () => void }>): ReactNode => (
  <div className={styles.standIn}>
    <p role="alert">{children}</p>
    <Button icon={RotateCw} onClick={onRetry}>
      {t('Try again')}
    </Button>
  </div>
);

/** A loading message. It appears after a delay, so that a short wait does not flash. */
export const Waiting = ({ children }: { children: string }): ReactNode => (
  <output className={styles.waiting}>{children}</output>
);
