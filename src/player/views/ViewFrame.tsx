import type { ReactNode } from 'react';
import { Stack } from '../../ui/layout';
import styles from './ViewFrame.module.css';

export const ViewFrame = ({
  alone,
  children,
}: {
  alone?: boolean;
  children: ReactNode;
}): ReactNode => (
  <div className={styles.view} data-alone={alone}>
    <Stack>{children}</Stack>
  </div>
);
