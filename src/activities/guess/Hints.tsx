import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { RuleHint } from '../../core/puzzles/levels';
import { Button } from '../../ui/Button';
import styles from './Game.module.css';
import type { Progress } from './useProgress';

interface HintButtonProps {
  progress: Progress;
  setProgress: (progress: Progress) => void;
  count: number;
  onShow: () => void;
}

/** Gives each hint in turn, and after the last, the rule itself. */
export function HintButton({ progress, setProgress, count, onShow }: HintButtonProps): ReactNode {
  const { hints = 0 } = progress;
  // A new `key` makes a new button, so that a double tap takes only one hint.
  return (
    <Button
      key={hints}
      onClick={hints < count ? () => setProgress({ ...progress, hints: hints + 1 }) : onShow}
    >
      {hints === 0 ? t('Hint') : hints < count ? t('Next hint') : t('Show me')}
    </Button>
  );
}

interface NoteProps {
  hint?: RuleHint;
  number?: number;
  count: number;
  offersTest?: boolean;
}

/** The latest hint, or else the offer of the test. */
export const Note = ({ hint, number = 0, count, offersTest }: NoteProps): ReactNode => (
  <output aria-label={t('Hint')} className={styles.note}>
    {hint ? (
      <p>
        <strong>{t('Hint {number} of {count}.', { number, count })}</strong>{' '}
        <span>{hint.text}</span>
      </p>
    ) : (
      offersTest && (
        <p>
          {t('Do you see a pattern? Press “I know the rule”, and test it on three large cases.')}
        </p>
      )
    )}
  </output>
);
