import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../core/messages/t';
import { Button, type ButtonProps } from './Button';
import styles from './CopyButton.module.css';

interface CopyButtonProps extends Pick<ButtonProps, 'look' | 'iconOnly' | 'children'> {
  /** Called on a click, since some texts are long to make. */
  text: () => string | Promise<string>;
  /** Takes the label's place for a moment, where the label does not say that it copies. */
  done?: string;
}

function select(area: HTMLTextAreaElement | null): void {
  area?.focus();
  area?.select();
}

/** Copies a text. Without a clipboard it shows the text selected, to be copied by hand. */
export function CopyButton({ text, look, iconOnly, done, children }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string>();

  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), 2_000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const made = await text();
    if (made === '') return;
    try {
      await navigator.clipboard.writeText(made);
      setCopied(true);
    } catch {
      setUncopied(made); // There is no clipboard, as on plain http, or it was refused.
    }
  }

  return (
    <>
      <Button
        look={look}
        iconOnly={iconOnly}
        icon={copied ? Check : done ? undefined : Copy}
        onClick={() => void copy()}
      >
        {(copied && done) || children}
      </Button>
      <span aria-live="polite" className="unseen">
        {copied && t('Copied')}
      </span>
      {uncopied !== undefined && (
        <label className={styles.byHand}>
          <span>{t('The clipboard is not available here. Copy this selected text.')}</span>
          <textarea
            ref={select}
            dir="ltr"
            translate="no"
            readOnly
            rows={3}
            value={uncopied}
            onBlur={() => setUncopied(undefined)}
          />
        </label>
      )}
    </>
  );
}
