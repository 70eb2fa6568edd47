import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { Button } from '../../ui/Button';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import styles from './Talk.module.css';

export interface Said {
  headline?: string;
  detail?: string;
  tone?: 'right' | 'wrong';
  /** The move in words, for screen readers. */
  move?: string;
}

interface TalkProps extends Said {
  /** Set while the words change too quickly to be read aloud. */
  isQuiet?: boolean;
  children: ReactNode;
}

/** What the game says under the stage, beside what to do next. */
export function Talk({ headline, detail, tone, move, isQuiet, children }: TalkProps): ReactNode {
  return (
    <div className={styles.talk}>
      <output aria-label={t('Narration')} aria-live={isQuiet ? 'off' : 'polite'} data-tone={tone}>
        <strong>{headline}</strong>
        {detail && <span>{` ${detail}`}</span>}
        {move && <small className="unseen">{` ${move}`}</small>}
      </output>
      {children}
    </div>
  );
}

interface OnwardProps {
  onClick: () => void;
  /** Whether a clicker's forward key presses it too. Enter always does. */
  byClicker?: boolean;
  children: string;
}

/** The button that leads on from a finished round. */
export function Onward({ onClick, byClicker, children }: OnwardProps): ReactNode {
  useKeys({ Enter: onClick });
  useKeys(byClicker ? clickerKeys(undefined, onClick) : {}, 'overlay');
  return (
    <Button key={children} look="solid" onClick={onClick}>
      {children}
    </Button>
  );
}
