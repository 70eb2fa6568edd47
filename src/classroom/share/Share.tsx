import { type ReactNode, useMemo, useState } from 'react';
import type { Mode } from '../../core/links/display';
import { lessonPage } from '../../core/links/lessonPage';
import { type Link, withDisplay, writeLink } from '../../core/links/link';
import { packIfLong } from '../../core/links/packed';
import { isLinkTo, isPuzzleLink } from '../../core/links/routes';
import { LOCALES } from '../../core/messages/locales';
import { t } from '../../core/messages/t';
import { CopyButton } from '../../ui/CopyButton';
import { Field, Switch } from '../../ui/Field';
import { Fold, Inline, Stack, Verdict } from '../../ui/layout';
import { Select } from '../../ui/Select';
import { Waiting } from '../../ui/Status';
import { useComputed } from '../../ui/useComputed';
import { outgoing, outgoingFromStart } from '../outgoing';
import { embedSnippet } from './embedSnippet';
import { EXAMPLE_ADDRESS, isLocal, siteOf } from '../../ui/publicAddress';
import { QrCode } from './QrCode';
import styles from './Share.module.css';
import { usePublicAddress } from './usePublicAddress';

const modes = (): [Mode, string][] => [
  // Translators: this and the next two are choices after the label “Opens as”.
  ['page', t('the whole page')],
  ['present', t('a presentation')],
  ['embed', t('the stage alone')],
];

const locales = (): [string, string][] => [
  // Translators: a choice after the label “Opens in”, beside the names of the languages.
  ['auto', t('each viewer’s language')],
  ...Object.entries(LOCALES).map(([locale, { name }]): [string, string] => [locale, name]),
];

function nameOfStart(link: Link): string {
  if (isPuzzleLink(link)) return t('Start at step {step, number}', { step: link.display.step });
  const slide = isLinkTo(link, lessonPage) ? link.setup.slide : 1;
  return slide > 1 ? t('Start at slide {slide}', { slide }) : t('Start at this step');
}

/** Google Classroom takes 2,024 characters. */
const SAFE_LENGTH = 2_000;

/** A fragment as it is shared. While a new one is being packed, this is the previous one. */
const usePacked = (fragment: string): string | undefined =>
  useComputed(useMemo(() => ({ start: () => packIfLong(fragment) }), [fragment])).value;

/** The link in the forms that reach pupils: as text, as a QR code and as a frame. */
export function Share({ link: shown }: { link: Link }): ReactNode {
  const [start, here] = [outgoingFromStart(shown), outgoing(shown)];
  const [fromHere, setFromHere] = useState(isPuzzleLink(shown));
  const [mode, setMode] = useState(shown.display.mode);
  const [locale, setLocale] = useState('auto');
  const [base, addressField] = usePublicAddress();

  const link = fromHere ? here : start;
  const [chosen, embedded] = [mode, 'embed' as const].map((how) =>
    writeLink(
      withDisplay(link, {
        mode: how,
        locale,
        beside: how === 'page' ? 'none' : link.display.beside,
      }),
    ),
  );
  const fragment = usePacked(chosen);
  const embeddedFragment = usePacked(embedded);
  if (!fragment || !embeddedFragment) return <Waiting>{t('Loading…')}</Waiting>;

  const address = siteOf(base) + fragment;
  const snippet = embedSnippet(siteOf(base) + embeddedFragment, `Deckstep: ${shown.page.title()}`);

  return (
    <div className={styles.share}>
      <Stack>
        <div className={styles.copyable}>
          <Field label={t('Link')} value={address} />
          <CopyButton look="solid" text={() => address}>
            {t('Copy link')}
          </CopyButton>
        </div>
        <Inline>
          <Select label={t('Opens as')} options={modes()} value={mode} onChange={setMode} />
          <Select label={t('Opens in')} options={locales()} value={locale} onChange={setLocale} />
          {writeLink(here) !== writeLink(start) && (
            <Switch label={nameOfStart(here)} checked={fromHere} onChange={setFromHere} />
          )}
        </Inline>
        {isLocal(address) && (
          <Verdict label={t('Reach', {}, 'who can open a link')} tone="bad">
            {t(
              'This link works only on this computer. For pupils’ devices, give the public address where Deckstep is hosted.',
            )}
          </Verdict>
        )}
        {address.length > SAFE_LENGTH && (
          <Verdict label={t('Length')} tone="bad">
            {t(
              'This link has {length, plural, one {# character} other {# characters}}. Some course systems cut a link off after about {limit, number}, so try it once it is posted.',
              { length: address.length, limit: SAFE_LENGTH },
            )}
          </Verdict>
        )}
        <Fold label={t('Embed code and public address')}>
          <div className={styles.copyable}>
            <Field label={t('Embed code')} value={snippet} />
            <CopyButton text={() => snippet}>{t('Copy embed code')}</CopyButton>
          </div>
          <Field label={t('Public address')} placeholder={EXAMPLE_ADDRESS} {...addressField} />
        </Fold>
      </Stack>
      <div className={styles.code}>
        <QrCode text={address} />
      </div>
    </div>
  );
}
