import { Activity, type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import type { Rule } from '../../core/puzzles/levels';
import type { Run } from '../../core/puzzles/puzzle';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { RuleDialog } from './RuleDialog';

export function RuleButtons({ player, rule }: { player: Player; rule: Rule<Run> }): ReactNode {
  const [showing, show] = useState<'test' | 'explanation'>();
  // An unfinished test stays mounted while it is closed, so it reopens where it was left.
  const [isTesting, setTesting] = useState(false);
  const opening = (what: typeof showing) => (): void => {
    player.playback.pause();
    show(what);
    if (what === 'test') setTesting(true);
  };
  return (
    <>
      <Button onClick={opening('test')}>{t('I know the rule')}</Button>
      <Button onClick={opening('explanation')}>{t('Show me')}</Button>
      {(isTesting || showing === 'test') && (
        <Activity mode={showing === 'test' ? 'visible' : 'hidden'}>
          <Dialog
            title={t('The rule')}
            ignoresTapOutside={isTesting}
            onClose={() => show(undefined)}
          >
            <RuleDialog {...{ player, rule }} startsWithTest onTestEnd={() => setTesting(false)} />
          </Dialog>
        </Activity>
      )}
      {showing === 'explanation' && (
        <Dialog title={t('The rule')} onClose={() => show(undefined)}>
          <RuleDialog {...{ player, rule }} startsWithTest={false} />
        </Dialog>
      )}
    </>
  );
}
