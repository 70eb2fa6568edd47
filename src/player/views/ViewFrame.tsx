import type { PropsWithChildren, ReactNode } from 'react';
import { Stack } from '../../ui/layout';
import styles from './ViewFrame.module.css';

export const ViewFrame = ({
  alone,
  children,
}: PropsWithChildren<{ alone?: boolean }>): ReactNode => (
  <Stack className={styles.view} data-alone={alone}>
    {children}
  </Stack>
);
