import { KeyRound, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../core/messages/t';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Inline } from '../../ui/layout';
import { Paper } from '../../ui/Paper';
import { Worksheet } from './Worksheet';

type Props = { snapshot: Snapshot; ready: boolean };

/** Where the page hides the key, a second button prints it. That lasts for one printing. */
export function PrintButtons({ ready, snapshot }: Props): ReactNode {
  const [keyAsked, setKeyAsked] = useState(false);
  useEffect(() => {
    const forget = (): void => setKeyAsked(false);
    addEventListener('afterprint', forget);
    return () => removeEventListener('afterprint', forget);
  }, []);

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
