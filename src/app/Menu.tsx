import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button } from '../ui/Button';
import styles from './Header.module.css';

interface MenuProps {
  label: string;
  /** Whether its button is the page's title. */
  title?: boolean;
  children: ReactNode;
}

/** Controls that stand in the header where there is room, and behind one button where there is not. */
export function Menu({ label, title, children }: MenuProps): ReactNode {
  const id = useId();
  return (
    <>
      <Button
        look={title ? 'bare' : 'outline'}
        icon={title ? ChevronDown : undefined}
        className={title ? styles.title : styles.opener}
        popoverTarget={id}
      >
        {label}
      </Button>
      <div
        id={id}
        popover="auto"
        role="presentation"
        className={styles.menu}
        onClick={({ currentTarget }) =>
          currentTarget.matches(':popover-open') && currentTarget.hidePopover()
        }
      >
        {children}
      </div>
    </>
  );
}
