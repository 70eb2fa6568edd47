import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../core/messages/t';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

/** Registers the service worker, which stores the app offline. Resolves once an update is waiting. */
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

/** Has each version of the service worker store a language. Unused languages are not stored. */
async function keepOffline(locale: string): Promise<void> {
  const { active, waiting, installing } = await navigator.serviceWorker.ready;
  for (const worker of [active, waiting, installing])
    worker?.postMessage({ type: 'KEEP_LANGUAGE', locale });
}

/** Over plain http and in a sandboxed frame there is no service worker. The app still works online. */
const stayOnline = (): void => {};

/** Reloads only this tab, so that a lesson in another tab goes on. */
function switchVersion({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** Keeps the app and its language offline, and offers an update when there is one, unless `quiet`. */
export function UpdateOffer({ locale, quiet }: { locale: string; quiet: boolean }): ReactNode {
  const [offer, setOffer] = useState<ServiceWorkerRegistration>();

  useEffect(() => {
    if (import.meta.env.PROD) awaitNewVersion().then(setOffer, stayOnline);
  }, []);

  useEffect(() => {
    if (locale !== 'en') keepOffline(locale).catch(stayOnline);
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
