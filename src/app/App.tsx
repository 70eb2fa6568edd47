import { type ReactNode, useEffect, useState } from 'react';
import { reopened } from '../classroom/editor/reopened';
import { usePresenting } from '../classroom/present/usePresenting';
import { lessonPage } from '../core/links/lessonPage';
import { fitsSlide, frontPage, isLinkTo, isPuzzleLink } from '../core/links/routes';
import { LOCALES } from '../core/messages/locales';
import { t } from '../core/messages/t';
import { AnyPage } from '../pages/AnyPage';
import type { Tool } from '../pages/tools/TeachMenu';
import { holds, type Host } from '../player/host';
import { Alert } from '../ui/layout';
import { lazyComponent } from '../ui/Lazy';
import { MemoryContext, useStoredState } from '../ui/memory';
import { Notice } from '../ui/Notice';
import { useStore } from '../ui/store';
import { useKeys } from '../ui/useKeys';
import styles from './App.module.css';
import { Faults } from './Faults';
import { Footer } from './Footer';
import { Header } from './Header';
import type { Router } from './router';
import { UpdateOffer } from './UpdateOffer';
import { useArrival } from './useArrival';

const ChosenTool = lazyComponent(
  async () => (await import('../pages/tools/ChosenTool')).ChosenTool,
);
const KeysDialog = lazyComponent(async () => (await import('./KeysDialog')).KeysDialog);
const ReopenedSlide = lazyComponent(
  async () => (await import('../classroom/editor/ReopenedSlide')).ReopenedSlide,
);

/** Differs between any two screens, but not within one. */
function screenKey({ link, mode }: Host): string {
  const lesson = isLinkTo(link, lessonPage) && [link.setup.id, link.setup.title, link.setup.edit];
  return [link.page.id, mode === 'page', lesson].join();
}

function Shell({ router }: { router: Router }): ReactNode {
  const host = useStore(router.host);
  const { locale, failed } = useStore(router.language);
  const { link, mode } = host;
  const main = useArrival(screenKey(host));
  const [showingKeys, setShowingKeys] = useState(false);
  const [tool, setTool] = useState<Tool & { key: number }>();
  const [slide, setSlide] = useStoredState(reopened);
  useKeys({ '?': () => setShowingKeys(true) });
  usePresenting(host);

  const wholePage = mode === 'page';
  const inLessons = holds(host, lessonPage);
  const asking = isPuzzleLink(link) && link.display.predict;
  if (tool && (tool.link.page !== link.page || !wholePage)) setTool(undefined);

  const title =
    link.page === frontPage
      ? t('Deckstep: three card puzzles, one move at a time')
      : `${link.page.title()} · Deckstep`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  // A return to the lessons by any way ends the change to a slide.
  useEffect(() => {
    if (inLessons) setSlide(null);
  }, [inLessons, setSlide]);

  return (
    <div className={styles.app} data-whole={wholePage} data-presenting={mode === 'present'}>
      {wholePage && (
        <Header
          host={host}
          resume={router.resume}
          onLanguage={(chosen) => void router.chooseLanguage(chosen)}
          onTool={(chosen) => setTool({ ...chosen, key: Math.random() })}
        />
      )}
      <main ref={main} tabIndex={-1}>
        {failed && (
          <Alert>
            {t('{language} could not be loaded. Check the connection.', {
              language: LOCALES[failed].name,
            })}
          </Alert>
        )}
        <Faults host={host} onDismiss={router.dismissFaults} />
        {/* Made afresh, so that no sentence stays in the language from before. */}
        <AnyPage key={locale} host={host} />
      </main>
      {wholePage && !inLessons && <Footer onShowKeys={() => setShowingKeys(true)} />}
      {slide && wholePage && fitsSlide(link) && (
        <Notice label={t('Slide')}>
          <ReopenedSlide slide={slide} host={host} />
        </Notice>
      )}
      {tool && <ChosenTool key={tool.key} {...{ tool, host }} onClose={() => setTool(undefined)} />}
      {host.saves && <UpdateOffer locale={locale} quiet={!wholePage || inLessons || asking} />}
      {showingKeys && <KeysDialog onClose={() => setShowingKeys(false)} />}
    </div>
  );
}

export const App = ({ router }: { router: Router }): ReactNode => (
  <MemoryContext value={router.memory}>
    <Shell router={router} />
  </MemoryContext>
);
