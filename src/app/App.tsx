import { type ReactNode, useEffect, useState } from 'react';
import { reopened } from '../classroom/editor/reopened';
import { usePresenting } from '../classroom/present/usePresenting';
import { lessonPage } from '../core/links/lessonPage';
import { Screen } from '../screens/Screen';
import { Boundary } from '../ui/Boundary';
import { onDemand } from '../ui/Lazy';
import { useStore } from '../ui/store';
import { useKeys } from '../ui/useKeys';
import styles from './App.module.css';
import banner from './Banner.module.css';
import { Faults } from './Faults';
import { Footer } from './Footer';
import { Header } from './Header';
import { KeysDialog } from './KeysDialog';
import type { Router } from './router';
import { UpdateOffer } from './UpdateOffer';
import { useArrival } from './useArrival';

const LessonScreen = onDemand(async () => (await import('../screens/LessonScreen')).LessonScreen);

const ReopenedSlide = onDemand(
  async () => (await import('../classroom/editor/ReopenedSlide')).ReopenedSlide,
);

export function App({ router }: { router: Router }): ReactNode {
  const host = useStore(router.host);
  const { page, setup } = host.link;
  const { policy } = host;
  const presenting = usePresenting(host);
  const main = useArrival(
    [
      page.id,
      policy.wholePage,
      policy.drafting,
      page === lessonPage && [setup.id, setup.title],
    ].join(),
  );
  const slide = useStore(reopened);
  const [showingKeys, setShowingKeys] = useState(false);
  useKeys({ '?': () => setShowingKeys(true) });

  useEffect(() => {
    document.title = `${page.title} · Deckstep`;
  }, [page]);
  // A return to the lessons by any way ends the change to a slide.
  useEffect(() => {
    if (page === lessonPage) reopened.set(undefined);
  }, [page]);

  return (
    <>
      <div className={styles.app} data-whole={policy.wholePage} data-presenting={policy.presenting}>
        {policy.wholePage && (
          <Header host={host} resume={router.resume} onPresent={presenting.start} />
        )}
        <main ref={main} tabIndex={-1}>
          <Faults host={host} onDismiss={router.dismissFaults} />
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
        {slide && policy.wholePage && page !== lessonPage && (
          <aside aria-label="Slide" className={banner.offer}>
            <ReopenedSlide id={slide} host={host} />
          </aside>
        )}
        {policy.saves && <UpdateOffer quiet={!policy.interruptible} />}
      </div>
      {showingKeys && <KeysDialog onClose={() => setShowingKeys(false)} />}
    </>
  );
}
