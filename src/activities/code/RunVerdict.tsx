import type { ReactNode } from 'react';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { isRunnable } from '../../core/programs/languages';
import type { SourceLanguage } from '../../core/programs/otherLanguage';
import type { ProgramRun } from '../../core/programs/review';
import type { Check } from '../../core/programs/verdict';
import { languageName } from '../../core/puzzles/solution';
import { sentences } from '../../core/words';
import { bringStageIntoView } from '../../player/stage/stageInView';
import { Button } from '../../ui/Button';
import { Hint, Inline } from '../../ui/layout';
import { Select } from '../../ui/Select';
import type { Workbench } from './useWorkbench';
import { VerdictBox } from './VerdictBox';

interface RunVerdictProps extends Workbench {
  /** Opens the tab that serves a language. */
  onLanguage: (language: SourceLanguage) => void;
}

/** What to say while there is no verdict on the program as it stands. */
function statusOf({ program, runner }: Workbench): string {
  const { progress, failure, run } = runner;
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
  return run
    ? t('The program or its input has changed. Press Run to check it again.')
    : t('Run the program to get its verdict.');
}

/** The ways on from a verdict: to a mended program, to another language's tab, or to another deck. */
function Offers({
  program,
  runner,
  run,
  onLanguage,
}: RunVerdictProps & { run: ProgramRun }): ReactNode {
  const { fix, otherLanguage: other, decks, note } = run;
  const language = other ? languageName(other) : '';
  const said = sentences(other && t('This looks like {language}.', { language }), note);

  function mend(source: string): void {
    program.type(source);
    runner.start({ source });
  }

  return (
    <Inline>
      {said && <Hint>{said}</Hint>}
      {other && (
        <Button onClick={() => onLanguage(other)}>
          {isRunnable(other)
            ? t('Move it to the {language} tab', { language })
            : t('See how to test {language}', { language })}
        </Button>
      )}
      {fix && !other && <Button onClick={() => mend(fix.source)}>{fix.label}</Button>}
      {decks.length > 1 && (
        <Select
          // Translators: before a choice of which of the program's lists to show as the deck.
          label={t('Follow')}
          options={decks.map(({ name }, index) => [index, name])}
          value={runner.choice}
          onChange={runner.choose}
        />
      )}
    </Inline>
  );
}

export function RunVerdict(props: RunVerdictProps): ReactNode {
  const { player, runner } = props;
  const { progress, failure, isCurrent, choice } = runner;
  const run = isCurrent && !progress && !failure ? runner.run : undefined;

  function actionFor({ id, failing }: Check): ReactNode {
    const step = run?.decks.at(choice)?.highlight?.step;
    if (id === 'game' && step !== undefined && !player.host.slide)
      return (
        <Button look="chip" onClick={() => (player.playback.seek(step), bringStageIntoView())}>
          {t('Show where')}
        </Button>
      );
    if (!failing || failing.input === run?.job.input) return null;
    const { input, label } = failing;
    function runFailing(): void {
      player.host.update((link) => withDisplay(link, { input }));
      runner.start({ input });
    }
    return (
      <Button look="chip" onClick={runFailing}>
        {label}
      </Button>
    );
  }

  return (
    <VerdictBox verdict={run?.verdict} status={statusOf(props)} actionFor={actionFor}>
      {progress?.phase === 'loading' && (
        <progress aria-label={t('Loading')} value={progress.fraction} />
      )}
      {run && <Offers {...props} run={run} />}
    </VerdictBox>
  );
}
