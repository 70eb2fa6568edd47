import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { isRightToLeft } from '../core/messages/t';
import { Button, type ButtonProps } from './Button';
import styles from './Menu.module.css';

interface MenuProps extends Pick<ButtonProps, 'look' | 'phoneIcon'> {
  label: string;
  /** Buttons and links. A click on one closes the menu. */
  children: ReactNode;
}

/** A button that drops a list of actions. */
export function Menu({ label, children, ...looks }: MenuProps): ReactNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);

  // The oldest supported browsers cannot anchor a popover to its button.
  function place(button: HTMLElement): void {
    const { left, right, bottom } = button.getBoundingClientRect();
    const start = isRightToLeft() ? document.documentElement.clientWidth - right : left;
    list.current?.style.setProperty('--start', `${start}px`);
    list.current?.style.setProperty('--top', `${bottom + scrollY}px`);
    requestAnimationFrame(() => list.current?.scrollIntoView({ block: 'nearest' }));
  }

  return (
    <>
      <Button
        {...looks}
        icon={ChevronDown}
        className={styles.opener}
        popoverTarget={id}
        onClick={({ currentTarget }) => place(currentTarget)}
      >
        {label}
      </Button>
      <div
        ref={list}
        id={id}
        popover="auto"
        role="presentation"
        className={styles.list}
        // Before the action, so that a dialog gives the focus back to the menu's button.
        onClickCapture={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
