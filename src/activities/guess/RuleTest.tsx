import { useReducedMotion } from 'framer-motion';
import { type ReactNode, useEffect, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import type { LargeCase, Rule } from '../../core/puzzles/levels';
import type { Run } from '../../core/puzzles/puzzle';
import { sentences } from '../../core/words';
import type { Panel } from '../../player/panel';
import { ReadOnlyStage } from '../../player/stage/ReadOnlyStage';
import { Button } from '../../ui/Button';
import { everyFrame } from '../../ui/clock';
import { Hint, Inline } from '../../ui/layout';
import { AnswerField } from './AnswerField';
import styles from './RuleDialog.module.css';

const DEALING_SECONDS = 2;

interface CaseProps {
  panel: Panel;
  large: LargeCase<Run>;
  /** Renders the buttons that follow a right or a wrong answer. */
  after: (right: boolean) => ReactNode;
}

/** One large case: it is answered by typing, and then dealt quickly. */
function Case({ panel, large, after }: CaseProps): ReactNode {
  const [{ link, run, question }] = useState(() => {
    const made = makeLink(panel.puzzle, large.setup, { activity: 'guess' });
    const solved = panel.puzzle.solve(made.setup);
    return { link: made, run: solved, question: large.ask(solved) };
  });
  const [pick, setPick] = useState<number>();
  const [dealt, setDealt] = useState(0);
  const still = useReducedMotion();
  const share = pick !== undefined && still ? 1 : dealt;
  const dealing = pick !== undefined && share < 1;
  useEffect(() => {
    if (!dealing) return undefined;
    return everyFrame((seconds) => setDealt((now) => Math.min(1, now + seconds / DEALING_SECONDS)));
  }, [dealing]);

  const right = pick === question.answer;
  function verdict(): string {
    if (pick === undefined) return '';
    if (dealing) return t('Dealing…');
    const answer = question.name(question.answer);
    if (right) return t('Right: {answer}.', { answer });
    return sentences(
      t('Your guess: {guess}.', { guess: question.name(pick) }),
      t('The answer: {answer}.', { answer }),
    );
  }

  return (
    <>
      <ReadOnlyStage
        {...{ panel, link, run }}
        step={Math.floor(share * run.lastStep)}
        className={styles.stage}
      />
      <div className={styles.answer}>
        {pick === undefined ? (
          <AnswerField question={question} action={t('Check')} focused onAnswer={setPick} />
        ) : (
          <p>{question.prompt}</p>
        )}
        <output aria-label={t('Verdict')} data-right={share === 1 ? right : undefined}>
          {verdict()}
        </output>
        {share === 1 && after(right)}
      </div>
    </>
  );
}

interface RuleTestProps {
  panel: Panel;
  rule: Rule<Run>;
  onEnd: (passed: boolean) => void;
}

const takeFocus = (button: HTMLElement | null): void => button?.focus();

/** Three large cases in a row. A wrong answer starts over, with new ones. */
export function RuleTest({ panel, rule, onEnd }: RuleTestProps): ReactNode {
  const fresh = (attempt: number): { attempt: number; index: number; cases: LargeCase<Run>[] } => ({
    attempt,
    index: 0,
    cases: rule.cases(Math.random),
  });
  const [test, setTest] = useState(() => fresh(1));
  const { attempt, index, cases } = test;
  const isLast = index === cases.length - 1;

  const after = (right: boolean): ReactNode =>
    right ? (
      <Inline>
        <Button
          ref={takeFocus}
          look="solid"
          onClick={() => (isLast ? onEnd(true) : setTest({ ...test, index: index + 1 }))}
        >
          {isLast ? t('See why it works') : t('Next case')}
        </Button>
      </Inline>
    ) : (
      <Inline>
        <Button ref={takeFocus} look="solid" onClick={() => setTest(fresh(attempt + 1))}>
          {t('Try again')}
        </Button>
        <Button onClick={() => onEnd(false)}>{t('Show me')}</Button>
      </Inline>
    );

  return (
    <>
      <Hint>
        {t('Case {number} of {count}. Use your rule, without dealing.', {
          number: index + 1,
          count: cases.length,
        })}
      </Hint>
      <Case key={`${attempt} ${index}`} panel={panel} large={cases[index]} after={after} />
    </>
  );
}
