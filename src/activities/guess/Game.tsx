import { type ReactNode, useMemo, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import { PUZZLES } from '../../core/puzzles/registry';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { Box } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import { useKeptFocus } from '../../ui/useKeptFocus';
import { useResettingFlag } from '../../ui/useResettingFlag';
import { ChallengeRound } from './ChallengeRound';
import { Demo } from './Demo';
import { Findings } from './Findings';
import { columnsOf, linkToPlace, nextIn, streakOf } from './findings';
import styles from './Game.module.css';
import { HintButton, Note } from './Hints';
import { Round } from './Round';
import { RuleDialog } from './RuleDialog';
import { casesOf, nextTest, RuleTest } from './RuleTest';
import { Onward } from './Talk';
import { type Test, useFindings, useProgress } from './useProgress';
import { Victory } from './Victory';

function NextPuzzle({ player: { host, link } }: { player: Player }): ReactNode {
  const all = Object.values(PUZZLES);
  const next = all[(all.indexOf(link.page) + 1) % all.length];
  const to = host.onward(makeLink(next, next.levels.first, { activity: 'guess' }));
  const label = t('Next puzzle: {name}', { name: next.title() });
  return <Button onClick={() => host.open(to)}>{label}</Button>;
}

/**
 * Guess: rounds fill a row of findings, until the pupil can pass the test of the rule. It needs a
 * new `key` for each rule.
 */
export function Game({ player, tools }: { player: Player; tools?: ReactNode }): ReactNode {
  const { panel, host, link, run, round, playback } = player;
  const {
    page: puzzle,
    display: { goal },
  } = link;
  const { levels } = puzzle;
  const findings = useFindings(player);
  const columns = useLocalized(
    () => columnsOf(puzzle, run, findings, goal),
    [puzzle, run, findings, goal],
  );
  const rule = useLocalized(() => levels.rule(run.setup), [levels, run]);
  const [progress, setProgress] = useProgress(player);
  const keepFocus = useKeptFocus();
  const [showsRule, showRule] = useState(false);

  // A test that is left halfway goes on where it was, unless it was failed.
  const { test } = progress;
  const setTest = (now?: Test): void => setProgress({ ...progress, test: now });
  const cases = useMemo(() => (rule && test ? casesOf(rule, test) : []), [rule, test]);
  const [isTestOpen, setTesting] = useResettingFlag(run);
  const isTesting = isTestOpen && test !== undefined;
  const hasPassed = test?.index === cases.length;
  const newTest = (): void => setTest(rule && nextTest(rule, test));

  function openTest(): void {
    playback.pause();
    if (!test || test.isWrong || hasPassed) newTest();
    setTesting(true);
  }

  const challenge = levels.challenges?.[goal ?? ''];
  const isFresh = !progress.sawDemo && findings.length === 0 && !round.guess && player.step === 0;
  const demo = isFresh && !challenge ? levels.demo?.(run.setup) : undefined;

  function stage(): ReactNode {
    if (isTesting && rule)
      return hasPassed ? (
        <Victory {...{ puzzle, rule, cases }} onWhy={() => showRule(true)} />
      ) : (
        <RuleTest
          key={`${test.seed} ${test.index}`}
          {...{ panel, cases, test, setTest }}
          onFail={newTest}
        />
      );
    if (demo)
      return (
        <Demo {...{ panel, demo }} onDone={() => setProgress({ ...progress, sawDemo: true })} />
      );
    const next = nextIn(columns);
    const onward = next && (
      <Onward
        byClicker={host.mode === 'present'}
        onClick={() => host.open(linkToPlace(link, next))}
      >
        {next.label}
      </Onward>
    );
    if (challenge) return <ChallengeRound key={goal} {...{ player, challenge, onward }} />;
    return <Round {...{ player, onward }} streak={streakOf(findings, round.link)} />;
  }

  const hints = rule?.hints(findings) ?? [];
  const hint = isTesting ? undefined : hints[(progress.hints ?? 0) - 1];
  const offersTest = player.ended && !isTesting && !hasPassed && rule?.couldShow(findings);

  function buttons(): ReactNode {
    if (!rule) return null;
    if (isTesting && !hasPassed)
      return (
        <Button key="leave" onClick={() => setTesting(false)}>
          {t('Leave the test')}
        </Button>
      );
    if (isTesting) return <NextPuzzle player={player} />;
    return (
      <>
        <HintButton
          {...{ progress, setProgress }}
          count={hints.length}
          onShow={() => showRule(true)}
        />
        <Button look={offersTest ? 'solid' : 'outline'} onClick={openTest}>
          {t('I know the rule')}
        </Button>
      </>
    );
  }

  return (
    <Box className={styles.game}>
      <div ref={keepFocus} tabIndex={-1} className={styles.layout}>
        {stage()}
        <Note {...{ hint, offersTest }} number={progress.hints} count={hints.length} />
        <Findings {...{ player, columns }} lit={hint?.about ?? []} />
        <div className={styles.buttons}>
          {buttons()}
          {tools && <span>{tools}</span>}
        </div>
      </div>
      {showsRule && rule && <RuleDialog {...{ player, rule }} onClose={() => showRule(false)} />}
    </Box>
  );
}
