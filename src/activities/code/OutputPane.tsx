import type { ReactNode } from 'react';
import { opensChecker } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { bringStageIntoView } from '../../player/stage/stageInView';
import type { Player } from '../../player/usePlayer';
import { ViewFrame } from '../../player/views/ViewFrame';
import { Fold } from '../../ui/layout';
import { Solution } from '../watch/Solution';

/** For a program that runs elsewhere: the checker of its output, and each language's solution. */
export function OutputPane({
  player,
  onRunProgram,
}: {
  player: Player;
  onRunProgram: () => void;
}): ReactNode {
  const { panel, host, link, run, visible, change } = player;
  const { problem, lang } = link.display;
  return (
    <ViewFrame>
      {panel.Checker && (
        <panel.Checker
          {...{ run, visible, problem, onRunProgram }}
          language={lang}
          saves={host.saves}
          change={(setup, step) =>
            change(setup, step) ?? (step !== undefined && bringStageIntoView())
          }
          onProblem={(id) => host.update((now) => withDisplay(now, { problem: id || undefined }))}
        />
      )}
      {visible.solution && (
        <Fold label={t('The solution in each language')} open={!opensChecker(link.display)}>
          <Solution player={player} />
        </Fold>
      )}
    </ViewFrame>
  );
}
