import type { CSSProperties, ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { forPupils } from '../../core/links/forPupils';
import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import type { LargeCase, Rule } from '../../core/puzzles/levels';
import type { Puzzle, Run } from '../../core/puzzles/puzzle';
import { grouped } from '../../core/words';
import { StageBox } from '../../player/stage/StageBox';
import { CopyButton } from '../../ui/CopyButton';
import { publicUrl } from '../../ui/publicAddress';
import { Onward } from './Talk';
import styles from './Victory.module.css';

const CONFETTI = 36;

interface VictoryProps {
  puzzle: Puzzle;
  rule: Rule<Run>;
  cases: LargeCase<Run>[];
  onWhy: () => void;
}

/** The end of the game, once the test of the rule is passed. */
export function Victory({ puzzle, rule, cases, onWhy }: VictoryProps): ReactNode {
  const setups = cases.map(({ setup }) => makeLink(puzzle, setup).setup);
  const { answer } = cases[cases.length - 1].ask(puzzle.solve(setups[setups.length - 1]));
  const challenge = (): string =>
    `${t('I found the rule. Can you?')} ${publicUrl(forPupils(makeLink(puzzle, rule.start, { activity: 'guess' })))}`;
  const stage = (): ReactNode => (
    <output aria-label={t('Verdict')} className={styles.victory}>
      {range(1, CONFETTI).map((index) => (
        <i key={index} style={{ '--index': index } as CSSProperties} />
      ))}
      <span aria-hidden className={styles.card}>
        {grouped(answer)}
      </span>
      <strong>{t('You found the rule')}</strong> <span>{rule.feat(setups)}</span>
    </output>
  );
  return (
    <StageBox solving={false} stage={stage}>
      <div className={styles.buttons}>
        <Onward byClicker onClick={onWhy}>
          {t('See why it works')}
        </Onward>
        <CopyButton text={challenge} done={t('Link copied')}>
          {t('Challenge a friend')}
        </CopyButton>
      </div>
    </StageBox>
  );
}
