import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Size } from '../../scene/geometry';
import { Box, Stack } from '../../ui/layout';
import { useSize } from '../../ui/useSize';
import styles from './StageBox.module.css';

interface StageBoxProps {
  solving: boolean;
  stage: (size: Size) => ReactNode;
  /** The words and controls under the stage. As a function, they get the stage's size. */
  children: ReactNode | ((size?: Size) => ReactNode);
}

export function StageBox({ solving, stage, children }: StageBoxProps): ReactNode {
  const [measure, size] = useSize();
  return (
    <Box className={styles.box}>
      <div ref={measure} className={styles.stage} aria-busy={solving} data-stage>
        {size && stage(size)}
        {solving && <output className={styles.solving}>{t('Working it out…')}</output>}
      </div>
      <Stack className={styles.controls}>
        {typeof children === 'function' ? children(size) : children}
      </Stack>
    </Box>
  );
}
