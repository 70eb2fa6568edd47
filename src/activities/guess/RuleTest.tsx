import { randomLcg } from 'd3-random';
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
import type { Test } from './useProgress';

export const casesOf = (rule: Rule<Run>, { seed }: Test): LargeCase<Run>[] =>
  rule.cases(randomLcg(seed));

/** A new test. None of its cases is one whose answer the last test showed. */
export function nextTest(rule: Rule<Run>, last?: Test): Test {
  const setupsOf = (test: Test): string[] =>
    casesOf(rule, test).map(({ setup }) => JSON.stringify(setup));
  const test = { seed: Math.random(), index: 0 };
  const seen = last ? setupsOf(last) : [];
  return setupsOf(test).some((setup) => seen.includes(setup)) ? nextTest(rule, last) : test;
}

interface RuleTestProps {
  panel: Panel;
  cases: LargeCase<Run>[];
  test: Test;
  setTest: (test: Test) => void;
  onFail: () => void;
}

/** One case of the test. It needs a new `key` for each case. */
export function RuleTest({ panel, cases, test, setTest, onFail }: RuleTestProps): ReactNode {
  const { index, pick } = test;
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
