import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../core/messages/t';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

/** Stores the app for use offline. Resolves only once a newer version is waiting. */
async function awaitNewVersion(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register('sw.js');
  return new Promise((resolve) => {
    function check(): void {
      if (registration.waiting && registration.active) resolve(registration);
      registration.installing?.addEventListener('statechange', check);
    }
    registration.addEventListener('updatefound', check);
    check();
  });
}

/** Only the tab that asks is reloaded, so another tab's lesson goes on. */
function switchVersion({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** Offers a new version, unless it is told to keep quiet. */
export function UpdateOffer({ locale, quiet }: { locale: string; quiet: boolean }): ReactNode {
  const [offer, setOffer] = useState<ServiceWorkerRegistration>();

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
      <Button look="solid" onClick={() => switchVersion(offer)}>
        {t('Update now')}
      </Button>
      <Button onClick={() => setOffer(undefined)}>{t('Later')}</Button>
    </Notice>
  );
}
