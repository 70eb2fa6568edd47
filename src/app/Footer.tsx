import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Hint } from '../ui/layout';
import styles from './Footer.module.css';

export const Footer = ({ onShowKeys }: { onShowKeys: () => void }): ReactNode => (
  <footer className={styles.footer}>
    <Button look="bare" icon={Keyboard} onClick={onShowKeys}>
      Keys
    </Button>
    <Hint>
      The color deck and its published terms are from the OEIS (A360360 to A360362), CC BY-SA 4.0.
    </Hint>
  </footer>
);
