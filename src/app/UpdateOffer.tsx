import { type ReactNode, useEffect, useState } from 'react';
import type { Workbox } from 'workbox-window';
import { t } from '../core/messages/t';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

/** Stores the app for use offline. Resolves only once a newer version is waiting. */
async function awaitNewVersion(): Promise<Workbox> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('sw.js');
  const waiting = new Promise((resolve) => workbox.addEventListener('waiting', resolve));
  await workbox.register();
  await waiting;
  return workbox;
}

/** Only the tab that asks is reloaded, so another tab's lesson goes on. */
async function switchVersion(workbox: Workbox): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.waiting) return location.reload();
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
}

/** Offers a new version, unless it is told to keep quiet. */
export function UpdateOffer({ locale, quiet }: { locale: string; quiet: boolean }): ReactNode {
  const [offer, setOffer] = useState<Workbox>();

  useEffect(() => {
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    // Where the browser refuses a service worker, the app still works online.
    awaitNewVersion().then(setOffer, () => undefined);
  }, []);

  // Of the languages, only those that have been used are stored.
  useEffect(() => {
    if (locale === 'en') return;
    void navigator.serviceWorker?.ready.then(({ active, waiting, installing }) => {
      for (const worker of [active, waiting, installing])
        worker?.postMessage({ type: 'KEEP_LANGUAGE', locale });
    });
  }, [locale]);

  if (!offer || quiet) return null;
  return (
    <Notice label={t('Update', {}, 'noun')}>
      <output>{t('A new version of Deckstep is ready.')}</output>
      <Button look="solid" onClick={() => void switchVersion(offer)}>
        {t('Update now')}
      </Button>
      <Button onClick={() => setOffer(undefined)}>{t('Later')}</Button>
    </Notice>
  );
}
