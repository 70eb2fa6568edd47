import { Keyboard, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { printDialog } from '../classroom/print/printDialog';
import type { Link } from '../core/links/link';
import { puzzleOf } from '../core/links/routes';
import { Button } from '../ui/Button';
import { Hint } from '../ui/layout';
import styles from './Footer.module.css';

export const Footer = ({ link, onShowKeys }: { link: Link; onShowKeys: () => void }): ReactNode => (
  <footer className={styles.footer}>
    {puzzleOf(link.page) && (
      <Button look="bare" icon={Printer} onClick={() => printDialog.set(true)}>
        Print a worksheet
      </Button>
    )}
    <Button look="bare" icon={Keyboard} onClick={onShowKeys}>
      Keys
    </Button>
    <Hint>
      The color deck and its published terms are from the OEIS (A360360 to A360362), CC BY-SA 4.0.
    </Hint>
  </footer>
);
