import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../core/messages/t';
import type { Question } from '../../core/puzzles/quiz';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { useMessage } from '../../ui/locale';
import { useKeys } from '../../ui/useKeys';
import styles from './Talk.module.css';

interface AnswerFieldProps {
  question: Question;
  /** Set if the answer can be tapped. The field then shows only once something is typed. */
  optional: boolean;
  /** Gets the answer as it is typed, or nothing while it cannot be read. */
  onType?: (pick?: number) => void;
  onAnswer: (pick: number) => void;
}

/** A field for a guess. It is no form, since the sandbox of an embed would block that. */
export function AnswerField({ question, optional, onType, onAnswer }: AnswerFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useMessage();
  const box = useRef<HTMLDivElement>(null);
  useKeys({
    Character(key) {
      flushSync(() => type((typed ?? '') + key));
      box.current?.querySelector('input')?.focus();
    },
  });

  function type(text: string): void {
    const pick = question.read(text);
    setTyped(text);
    setError();
    onType?.(pick.ok ? pick.value : undefined);
  }

  function submit(): void {
    const pick = question.read(typed ?? '');
    if (pick.ok) onAnswer(pick.value);
    else setError(typed?.trim() ? pick.error : t('Type your answer first.'));
  }

  if (optional && typed === undefined) return null;
  return (
    <div ref={box} className={styles.answer}>
      <Field
        question
        keepsFocus
        label={question.prompt}
        value={typed ?? ''}
        numeric={!question.hasNames}
        onChange={type}
        onEnter={submit}
        error={error}
      />
      {/* Translators: a verb, on the button that hands in a guess. */}
      <Button look="solid" onClick={submit}>
        {t('Guess')}
      </Button>
    </div>
  );
}
