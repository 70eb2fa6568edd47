import { type ReactNode, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import type { LargeCase, Rule } from '../../core/puzzles/levels';
import type { Run } from '../../core/puzzles/puzzle';
import { sentences } from '../../core/words';
import type { Panel } from '../../player/panel';
import { useSidePlayer } from '../../player/useSidePlayer';
import { useLocalized } from '../../ui/locale';
import { Dealing } from './Dealing';
import { Onward } from './Talk';

/** A test of the rule: three large cases in a row. It is passed once `index` is past the last. */
export interface Test {
  /** Counts the tries, since a wrong answer starts over with new cases. */
  attempt: number;
  cases: LargeCase<Run>[];
  index: number;
  pick?: number;
  isWrong?: boolean;
}

/** A new test. None of its cases is one whose answer the last test showed. */
export function nextTest(rule: Rule<Run>, last?: Test): Test {
  const seen = last?.cases.map(({ setup }) => JSON.stringify(setup)) ?? [];
  const cases = rule.cases(Math.random);
  return cases.some(({ setup }) => seen.includes(JSON.stringify(setup)))
    ? nextTest(rule, last)
    : { attempt: (last?.attempt ?? 0) + 1, cases, index: 0 };
}

interface RuleTestProps {
  panel: Panel;
  test: Test;
  setTest: (test: Test) => void;
  onFail: () => void;
}

/** One case of the test. It needs a new `key` for each case. */
export function RuleTest({ panel, test, setTest, onFail }: RuleTestProps): ReactNode {
  const { cases, index, pick } = test;
  const large = cases[index];
  // A case that was answered before the pupil left it reopens at its end.
  const step = pick === undefined ? 0 : Infinity;
  const player = useSidePlayer(panel, () =>
    makeLink(panel.puzzle, large.setup, { activity: 'guess', step }),
  );
  const question = useLocalized(() => large.ask(player.run), [large, player.run]);
  const [hasMoved, setMoved] = useState(false);
  if (player.step > 0 && !hasMoved) setMoved(true);

  const right = pick === question.answer;
  const answer = question.name(question.answer);
  const setPick = (now?: number): void =>
    setTest({ ...test, pick: now, isWrong: now !== undefined && now !== question.answer });
  const goOn = (): void =>
    right ? setTest({ ...test, index: index + 1, pick: undefined }) : onFail();

  return (
    <Dealing
      {...{ player, question, pick }}
      needsPick
      advice={t('Test {number} of {count}. Use your rule.', {
        number: index + 1,
        count: cases.length,
      })}
      setPick={hasMoved ? undefined : setPick}
      ending={{
        headline: right
          ? t('Right: {answer}.', { answer })
          : t('The answer: {answer}.', { answer }),
        detail: right
          ? t('{number} of {count} passed.', { number: index + 1, count: cases.length })
          : sentences(
              t('Your guess: {guess}.', { guess: question.name(pick ?? 0) }),
              t('Stuck? Leave the test, and take a hint.'),
            ),
        tone: right ? 'right' : 'wrong',
      }}
      onward={
        <Onward byClicker onClick={goOn}>
          {right ? t('Continue') : t('Try again')}
        </Onward>
      }
    />
  );
}
