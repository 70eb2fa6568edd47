import type { PropsWithChildren, ReactNode } from 'react';
import { Stack } from '../../ui/layout';
import styles from './ViewFrame.module.css';

export const ViewFrame = ({
  alone,
  children,
}: PropsWithChildren<{ alone?: boolean }>): ReactNode => (
  <div className={styles.view} data-alone={alone}>
    <Stack>{children}</Stack>
  </div>
);
