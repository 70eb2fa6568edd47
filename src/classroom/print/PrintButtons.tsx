import { KeyRound, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../core/messages/t';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Inline } from '../../ui/layout';
import { Paper } from '../../ui/Paper';
import { useWindowEvent } from '../../ui/useWindowEvent';
import { Worksheet } from './Worksheet';

type Props = { snapshot: Snapshot; ready: boolean };

/** Where the page hides the key, a second button prints it. That lasts for one printing. */
export function PrintButtons({ ready, snapshot }: Props): ReactNode {
  const [keyAsked, setKeyAsked] = useState(false);
  useWindowEvent('afterprint', () => setKeyAsked(false));

  function start(withKey: boolean): void {
    if (!ready) return;
    flushSync(() => setKeyAsked(withKey));
    print();
  }

  return (
    <Inline>
      <Button look="solid" icon={Printer} aria-disabled={!ready} onClick={() => start(false)}>
        {t('Print')}
      </Button>
      {!snapshot.visible.key && (
        <Button icon={KeyRound} aria-disabled={!ready} onClick={() => start(true)}>
          {t('Print the key')}
        </Button>
      )}
      {keyAsked && <Paper>{() => <Worksheet snapshot={snapshot} asked="key" />}</Paper>}
    </Inline>
  );
}
