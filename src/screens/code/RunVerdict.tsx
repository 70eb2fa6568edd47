import type { ReactNode } from 'react';
import { withDisplay } from '../../core/links/link';
import { sentences } from '../../core/words';
import { languageName } from '../../core/puzzles/program';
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
  program: EditedProgram;
  runner: ProgramRunner;
}

/** What to say while there is no verdict on the program as it stands. */
function statusOf({ program, runner }: RunVerdictProps): string {
  const { progress, failure, outcome } = runner;
  const language = languageName(program.attempt.language);
  if (progress?.phase === 'loading') return `Loading ${language}…`;
  if (progress) return progress.phase === 'starting' ? `Starting ${language}…` : 'Running…';
  if (failure) return failure;
  return outcome
    ? 'The program or its input has changed. Press Run to check it again.'
    : 'Run the program to get its verdict.';
}

/** The verdict in short. A checker's words speak of lines of output, so they give way to a line of the program. */
function headlineOf({ run, choice, sizes }: RunOutcome, isSlide: boolean): string {
  const { verdict, trouble, followings } = run;
  const { astray } = followings.at(choice) ?? {};
  if (trouble?.line !== undefined) return `Line ${trouble.line}: ${trouble.sentence}`;
  if (verdict.verdict === 'correct' && sizes?.failing)
    return 'Correct for this input, but not for all.';
  if (!astray) return verdict.firstLine ? `In the output: ${verdict.message}` : verdict.message;
  // A slide leaves the class to find the line.
  return isSlide
    ? 'The output is wrong.'
    : `The output is wrong. The program first goes astray at line ${astray.line}.`;
}

function sentencesOf({ player, runner }: RunVerdictProps, outcome: RunOutcome): string {
  const { trouble, note, followings, lastStep } = outcome.run;
  const standsStill = lastStep > 0 && followings.length === 0 && !trouble;
  return sentences(
    headlineOf(outcome, player.host.slide !== undefined),
    runner.triesSizes ? 'Trying other sizes…' : outcome.sizes?.sentence,
    note,
    standsStill && 'No deck or seat was seen to move, so the stage stands still.',
  );
}

/** The ways on from a verdict: to the faulty line, to the smallest game that fails, or to another deck. */
function Leads({
  player,
  program,
  runner,
  outcome,
}: RunVerdictProps & { outcome: RunOutcome }): ReactNode {
  const { run, sizes, choice } = outcome;
  const { failing } = sizes ?? {};
  const { astray } = run.followings.at(choice) ?? {};

  function showInput(input: string): void {
    player.host.update((link) => withDisplay(link, { code: true, input }));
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
        <Button onClick={() => showStep(astray.step)}>Show the line</Button>
      )}
      {failing && failing.input !== run.job.input && (
        <Button onClick={() => showInput(failing.input)}>{`Show ${failing.name}`}</Button>
      )}
      {run.missingCall && (
        <Button onClick={() => addCall(run.missingCall ?? '')}>Add the call</Button>
      )}
      {run.followings.length > 1 && (
        <Select
          label="Follow"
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
    <Fold label="About the output">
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
        {outcome ? sentencesOf(props, outcome) : statusOf(props)}
        {trouble?.message && <code>{trouble.message}</code>}
      </Verdict>
      {progress?.phase === 'loading' && <progress aria-label="Loading" value={progress.fraction} />}
      {outcome && <Leads {...props} outcome={outcome} />}
      {outcome && !props.player.host.slide && <Grounds {...outcome} />}
    </div>
  );
}
