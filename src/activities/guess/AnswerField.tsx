import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../../core/messages/t';
import type { Question } from '../../core/puzzles/quiz';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { useMessage } from '../../ui/locale';
import { useKeys } from '../../ui/useKeys';
import styles from './AnswerField.module.css';

interface AnswerFieldProps {
  question: Question;
  /** The button's label. */
  action: string;
  /** Whether it takes the focus as it appears. Otherwise it does once something is typed. */
  focused?: boolean;
  /** Gets the answer as it is typed, or nothing while it cannot be read. */
  onType?: (pick?: number) => void;
  onAnswer: (pick: number) => void;
}

/** A question with a field for its answer. No form, since the sandbox of an embed would block it. */
export function AnswerField({
  question,
  action,
  focused,
  onType,
  onAnswer,
}: AnswerFieldProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useMessage();
  const box = useRef<HTMLDivElement>(null);
  const focus = (): void => box.current?.querySelector('input')?.focus();
  useEffect(() => {
    // Deferred, because a dialog moves the focus itself as it opens.
    if (focused) queueMicrotask(focus);
  }, [focused]);
  useKeys({
    Character(key) {
      focus();
      type(typed + key);
    },
  });

  function type(text: string): void {
    const pick = question.read(text);
    setTyped(text);
    setError();
    onType?.(pick.ok ? pick.value : undefined);
  }

  function submit(): void {
    const pick = question.read(typed);
    if (pick.ok) onAnswer(pick.value);
    else setError(typed.trim() === '' ? t('Type your answer first.') : pick.error);
  }

  return (
    <div ref={box} className={styles.asking}>
      <Field
        question
        keepsFocus
        label={question.prompt}
        value={typed}
        onChange={type}
        onEnter={submit}
        error={error}
      />
      <Button look="solid" onClick={submit}>
        {action}
      </Button>
    </div>
  );
}
