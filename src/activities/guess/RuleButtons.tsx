import { type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import type { Rule } from '../../core/puzzles/levels';
import type { Run } from '../../core/puzzles/puzzle';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { RuleDialog } from './RuleDialog';

export function RuleButtons({ player, rule }: { player: Player; rule: Rule<Run> }): ReactNode {
  const [showing, show] = useState<'test' | 'explanation'>();
  const opening = (what: typeof showing) => (): void => {
    player.playback.pause();
    show(what);
  };
  return (
    <>
      <Button onClick={opening('test')}>{t('I know the rule')}</Button>
      <Button onClick={opening('explanation')}>{t('Show me')}</Button>
      {showing && (
        <Dialog title={t('The rule')} onClose={() => show(undefined)}>
          <RuleDialog {...{ player, rule }} startsWithTest={showing === 'test'} />
        </Dialog>
      )}
    </>
  );
}
