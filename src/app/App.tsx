import { type ReactNode, useEffect, useState } from 'react';
import { usePresenting } from '../classroom/present/usePresenting';
import { lessonPage } from '../core/routes';
import { useKeys } from '../ui/useKeys';
import styles from './App.module.css';
import { Faults } from './Faults';
import { Footer } from './Footer';
import { Header } from './Header';
import { KeysDialog } from './KeysDialog';
import { type Router, useAddress } from './router';
import { Screen } from './Screen';
import { UpdateOffer } from './UpdateOffer';
import { useFocusKeeper } from './useFocusKeeper';

export function App({ router }: { router: Router }): ReactNode {
  const address = useAddress(router);
  const { page, setup, display } = address.link;
  const presenting = usePresenting(address);
  const main = useFocusKeeper([page.id, display.mode, page === lessonPage && setup.id].join());
  const [showingKeys, setShowingKeys] = useState(false);
  useKeys({ '?': () => setShowingKeys(true) });

  useEffect(() => {
    document.title = `${page.title} · Deckstep`;
  }, [page]);

  return (
    <>
      <div className={styles.app} data-mode={display.mode}>
        {display.mode === 'none' && (
          <Header address={address} resume={router.resume} onPresent={presenting.start} />
        )}
        <main ref={main} tabIndex={-1}>
          <Faults faults={address.faults} onDismiss={router.dismissFaults} />
          <Screen address={address} />
        </main>
        {display.mode === 'none' && page !== lessonPage && (
          <Footer link={address.link} onShowKeys={() => setShowingKeys(true)} />
        )}
        {display.mode !== 'embed' && <UpdateOffer link={address.link} />}
      </div>
      {showingKeys && <KeysDialog onClose={() => setShowingKeys(false)} />}
    </>
  );
}
