import { type ReactNode, useEffect, useState } from 'react';
import { usePresenting } from '../classroom/present/usePresenting';
import { lessonPage } from '../core/routes';
import { Screen } from '../screens/Screen';
import { Boundary } from '../ui/Boundary';
import { onDemand } from '../ui/Lazy';
import { useKeys } from '../ui/useKeys';
import styles from './App.module.css';
import { Faults } from './Faults';
import { Footer } from './Footer';
import { Header } from './Header';
import { KeysDialog } from './KeysDialog';
import { type Router, useHost } from './router';
import { UpdateOffer } from './UpdateOffer';
import { useArrival } from './useArrival';

const LessonScreen = onDemand(async () => (await import('../screens/LessonScreen')).LessonScreen);

export function App({ router }: { router: Router }): ReactNode {
  const host = useHost(router);
  const { page, setup } = host.link;
  const { policy } = host;
  const presenting = usePresenting(host);
  const main = useArrival([page.id, policy.wholePage, page === lessonPage && setup.id].join());
  const [showingKeys, setShowingKeys] = useState(false);
  useKeys({ '?': () => setShowingKeys(true) });

  useEffect(() => {
    document.title = `${page.title} · Deckstep`;
  }, [page]);

  return (
    <>
      <div className={styles.app} data-whole={policy.wholePage} data-presenting={policy.presenting}>
        {policy.wholePage && (
          <Header host={host} resume={router.resume} onPresent={presenting.start} />
        )}
        <main ref={main} tabIndex={-1}>
          <Faults faults={host.faults} onDismiss={router.dismissFaults} />
          {page === lessonPage ? (
            <Boundary resetOn={setup}>
              <LessonScreen host={host} />
            </Boundary>
          ) : (
            <Screen host={host} />
          )}
        </main>
        {policy.wholePage && page !== lessonPage && (
          <Footer link={host.link} onShowKeys={() => setShowingKeys(true)} />
        )}
        {policy.saves && <UpdateOffer quiet={!policy.interruptible} />}
      </div>
      {showingKeys && <KeysDialog onClose={() => setShowingKeys(false)} />}
    </>
  );
}
