import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Link } from '../core/links/link';
import { t } from '../core/messages/t';
import { OEIS_GAP } from '../core/puzzles/colors/gap';
import { Button } from '../ui/Button';
import { Hint } from '../ui/layout';
import styles from './Footer.module.css';

interface FooterProps {
  link: Link;
  onShowKeys: () => void;
}

/** The OEIS has only one of the color deck's gaps. */
const hasOtherGap = ({ setup }: Link): boolean => 'gap' in setup && setup.gap !== OEIS_GAP;

export const Footer = ({ link, onShowKeys }: FooterProps): ReactNode => (
  <footer className={styles.footer}>
    <Button look="bare" icon={Keyboard} onClick={onShowKeys}>
      {t('Keys')}
    </Button>
    {!hasOtherGap(link) && (
      <Hint>
        {t(
          'The color deck and its published records are from the OEIS (A360360 to A360362), CC BY-SA 4.0.',
        )}
      </Hint>
    )}
  </footer>
);
