import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../core/messages/t';
import { Button } from '../ui/Button';
import { Hint } from '../ui/layout';
import styles from './Footer.module.css';

export const Footer = ({ onShowKeys }: { onShowKeys: () => void }): ReactNode => (
  <footer className={styles.footer}>
    <Button look="bare" icon={Keyboard} onClick={onShowKeys}>
      {t('Keys')}
    </Button>
    <Hint>
      {t(
        'The color deck and its published records are from the OEIS (A360360 to A360362), CC BY-SA 4.0.',
      )}
    </Hint>
  </footer>
);
