import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { usePresenting } from '../classroom/present/usePresenting';
import { fillsWindow } from '../core/links/display';
import { lessonPage } from '../core/links/lessonPage';
import { frontPage, isLinkTo, isPuzzleLink } from '../core/links/routes';
import { LOCALES } from '../core/messages/locales';
import { t } from '../core/messages/t';
import { AnyPage } from '../pages/AnyPage';
import { type Host, HostContext, isHostOf } from '../player/host';
import { Alert } from '../ui/layout';
import { LocaleContext } from '../ui/locale';
import { MemoryContext } from '../ui/memory';
import { SlotsContext } from '../ui/Slot';
import { useStore } from '../ui/store';
import { useKeys } from '../ui/useKeys';
import styles from './App.module.css';
import { Faults } from './Faults';
import { Footer } from './Footer';
import { Header, PupilsHeader } from './Header';
import { KeysDialog } from './KeysDialog';
import type { Router } from './router';
import { UpdateOffer } from './UpdateOffer';
import { useScreenChange } from './useScreenChange';

/** A key that changes when the viewer moves to another screen, but not as they use one. */
function screenKey({ link, mode }: Host): string {
  const lesson = isLinkTo(link, lessonPage) && [link.setup.id, link.setup.title, link.setup.edit];
  return [link.page.id, fillsWindow(mode), lesson].join();
}

function Shell({ router }: { router: Router }): ReactNode {
  const host = useStore(router.host);
  const { locale, failed } = useStore(router.language);
  const { link, mode } = host;
  const main = useScreenChange(screenKey(host), host.returned);
  const [showingKeys, setShowingKeys] = useState(false);
  const [header, setHeader] = useState<HTMLElement | null>();
  const [foot, setFoot] = useState<HTMLElement | null>();
  const slots = useMemo(() => ({ header, foot }), [header, foot]);
  useKeys({ '?': () => setShowingKeys(true) });
  usePresenting(host);

  const onLanguage = (chosen: string): void => void router.chooseLanguage(chosen);
  const inLessons = isHostOf(host, lessonPage);
  const asking = isPuzzleLink(link) && link.display.activity === 'everyMove';

  const title =
    link.page === frontPage
      ? t('Deckstep: three card puzzles, one move at a time')
      : `${link.page.title()} · Deckstep`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <div className={styles.app} data-mode={mode}>
      {mode === 'page' && (
        <Header host={host} resume={router.resume} onLanguage={onLanguage} slotRef={setHeader} />
      )}
      {mode === 'pupil' && <PupilsHeader host={host} onLanguage={onLanguage} />}
      <main ref={main} tabIndex={-1}>
        {failed && (
          <Alert>
            {t('{language} could not be loaded. Check the connection.', {
              language: LOCALES[failed].name,
            })}
          </Alert>
        )}
        <Faults host={host} />
        <LocaleContext value={locale}>
          <SlotsContext value={slots}>
            <HostContext value={host}>
              <AnyPage host={host} />
            </HostContext>
          </SlotsContext>
        </LocaleContext>
      </main>
      {mode === 'page' && !inLessons && (
        <Footer link={link} onShowKeys={() => setShowingKeys(true)} />
      )}
      <div ref={setFoot} className="contents" />
      {host.saves && <UpdateOffer locale={locale} quiet={mode !== 'page' || inLessons || asking} />}
      {showingKeys && <KeysDialog onClose={() => setShowingKeys(false)} />}
    </div>
  );
}

export const App = ({ router }: { router: Router }): ReactNode => (
  <MemoryContext value={router.memory}>
    <Shell router={router} />
  </MemoryContext>
);
