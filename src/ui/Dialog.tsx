import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { t } from '../core/messages/t';
import { Boundary } from './Boundary';
import { Button } from './Button';
import styles from './Dialog.module.css';
import { Stack } from './layout';
import { useWindowEvent } from './useWindowEvent';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Covers the whole page, for a dialog that a room will look at. */
  opaque?: boolean;
  /** In rem, where the window has room. Without it, the children set the width. */
  width?: number;
  children: ReactNode;
}

/** A modal dialog that stacks its children, and is open for as long as it is mounted. */
export function Dialog({ title, onClose, opaque, width, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  const close = (): void => dialog.current?.close();
  // Back would otherwise change the page under it.
  useWindowEvent('popstate', close);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      data-opaque={opaque}
      closedby="any"
      onClose={onClose}
      className={styles.dialog}
    >
      <div className={styles.top}>
        <h2 id={id}>{title}</h2>
        {/* Closing natively gives the focus back to whatever opened the dialog. */}
        <Button look="bare" icon={X} iconOnly onClick={close}>
          {t('Close')}
        </Button>
      </div>
      <Stack className={styles.body} style={{ width: width && `${width}rem` }}>
        <Boundary>{children}</Boundary>
      </Stack>
    </dialog>
  );
}
