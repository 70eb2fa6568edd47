import type { ReactNode } from 'react';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import type { Assignment } from '../../core/programs/assignment';
import { describeSizes, SIZE_WORDS } from '../../core/programs/sizes';
import { languageName } from '../../core/puzzles/solution';
import { sentences } from '../../core/words';
import { bringStageIntoView } from '../../player/stage/stageInView';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { Fold, Inline, Verdict } from '../../ui/layout';
import { Select } from '../../ui/Select';
import styles from './CodePage.module.css';
import type { EditedProgram } from './useProgram';
import type { ProgramRunner, RunOutcome } from './useRunner';

interface RunVerdictProps {
  player: Player;
  assignment: Assignment;
  program: EditedProgram;
  runner: ProgramRunner;
}

/** What to say while there is no verdict on the program as it stands. */
function statusOf({ program, runner }: RunVerdictProps): string {
  const { progress, failure, outcome } = runner;
  const language = languageName(program.attempt.language);
  if (progress?.phase === 'running') return t('Running…');
  // Translators: {language} is Python or JavaScript.
  if (progress?.phase === 'loading') return t('Loading {language}…', { language });
  if (progress) return t('Starting {language}…', { language });
  if (failure === 'stopped') return t('The program was stopped.');
  if (failure) {
    const isUnloaded = failure === 'unloaded';
    return sentences(
      isUnloaded
        ? t('{language} could not be loaded.', { language })
        : t('The run could not be completed.'),
      t('Check the connection, and press Run to try again.'),
      isUnloaded && t('You can still paste a program’s output.'),
    );
  }
  return outcome
    ? t('The program or its input has changed. Press Run to check it again.')
    : t('Run the program to get its verdict.');
}

/** The verdict in short. A checker's words speak of lines of output, so they give way to a line of the program. */
function headlineOf({ run, choice, sizes }: RunOutcome, isSlide: boolean): string {
  const { verdict, trouble, followings } = run;
  const { astray } = followings.at(choice) ?? {};
  if (trouble?.line !== undefined)
    return t('Line {line}: {sentence}', { line: trouble.line, sentence: trouble.sentence });
  if (verdict.verdict === 'correct' && sizes?.failing)
    return t('Correct for this input, but not for all.');
  const { message, firstLine } = verdict;
  if (!astray) return firstLine ? t('In the output: {sentence}', { sentence: message }) : message;
  return sentences(
    t('The output is wrong.'),
    // A slide leaves the class to find the line.
    !isSlide && t('The program first goes astray at line {line}.', { line: astray.line }),
  );
}

function sentencesOf({ player, assignment, runner }: RunVerdictProps, outcome: RunOutcome): string {
  const { run, sizes } = outcome;
  const standsStill = run.lastStep > 0 && run.followings.length === 0 && !run.trouble;
  return sentences(
    headlineOf(outcome, player.host.slide !== undefined),
    runner.triesSizes ? t('Trying other sizes…') : sizes && describeSizes(assignment, sizes),
    run.note,
    standsStill && t('No deck or seat was seen to move, so the stage stands still.'),
  );
}

/** The ways on from a verdict: to the faulty line, to the smallest game that fails, or to another deck. */
function Leads({
  player,
  assignment,
  program,
  runner,
  outcome,
}: RunVerdictProps & { outcome: RunOutcome }): ReactNode {
  const { run, sizes, choice } = outcome;
  const { failing } = sizes ?? {};
  const { astray } = run.followings.at(choice) ?? {};

  function showInput(input: string): void {
    player.host.update((link) => withDisplay(link, { input }));
    runner.start({ input });
  }
  function showStep(step: number): void {
    player.playback.seek(step);
    bringStageIntoView();
  }
  function addCall(call: string): void {
    const source = `${run.job.source.trimEnd()}\n\n${call}\n`;
    program.type(source);
    runner.start({ source });
  }

  return (
    <Inline>
      {astray && !player.host.slide && (
        <Button onClick={() => showStep(astray.step)}>{t('Show the line')}</Button>
      )}
      {failing && failing.input !== run.job.input && (
        <Button onClick={() => showInput(failing.input)}>
          {SIZE_WORDS[assignment.sizedIn].show(failing.size)}
        </Button>
      )}
      {run.missingCall && (
        <Button onClick={() => addCall(run.missingCall ?? '')}>{t('Add the call')}</Button>
      )}
      {run.followings.length > 1 && (
        <Select
          // Translators: before a choice of which of the program's lists to show as the deck.
          label={t('Follow')}
          options={run.followings.map(({ name }, index) => [String(index), name])}
          value={String(choice)}
          onChange={(index) => runner.follow(Number(index))}
        />
      )}
    </Inline>
  );
}

/** What the checker found, beyond what the verdict has said. */
function Grounds({ run: { verdict, followings }, choice }: RunOutcome): ReactNode {
  const isUnsaid = followings.at(choice)?.astray !== undefined;
  if (verdict.verdict === 'correct' || (!isUnsaid && verdict.details.length === 0)) return null;
  return (
    <Fold label={t('About the output')}>
      {isUnsaid && <p>{verdict.message}</p>}
      <Details details={verdict.details} />
    </Fold>
  );
}

export function RunVerdict(props: RunVerdictProps): ReactNode {
  const { progress, failure, isCurrent } = props.runner;
  const outcome = isCurrent && !progress && !failure ? props.runner.outcome : undefined;
  const { verdict, trouble } = outcome?.run ?? {};
  const isFaulty = verdict?.verdict === 'wrong' || outcome?.sizes?.failing !== undefined;
  const tone = isFaulty ? 'bad' : verdict?.verdict === 'correct' ? 'good' : undefined;

  return (
    <div className={styles.verdict} data-tone={tone}>
      <Verdict>
        <span>{outcome ? sentencesOf(props, outcome) : statusOf(props)}</span>
        {trouble?.message && (
          <code dir="ltr" translate="no">
            {trouble.message}
          </code>
        )}
      </Verdict>
      {progress?.phase === 'loading' && (
        <progress aria-label={t('Loading')} value={progress.fraction} />
      )}
      {outcome && <Leads {...props} outcome={outcome} />}
      {outcome && !props.player.host.slide && <Grounds {...outcome} />}
    </div>
  );
}
