import { type ReactNode, useMemo } from 'react';
import { type Link, writeLink } from '../../core/links/link';
import { packIfLong } from '../../core/links/packed';
import { t } from '../../core/messages/t';
import { CopyButton } from '../../ui/CopyButton';
import { Field } from '../../ui/Field';
import { Fold, Stack, Verdict } from '../../ui/layout';
import { EXAMPLE_ADDRESS, isLocal, siteOf } from '../../ui/publicAddress';
import { Waiting } from '../../ui/Status';
import { useComputed } from '../../ui/useComputed';
import { embedSnippet } from './embedSnippet';
import { QrCode } from './QrCode';
import styles from './Share.module.css';
import { usePublicAddress } from './usePublicAddress';

/** Google Classroom takes 2,024 characters. */
const SAFE_LENGTH = 2_000;

/** A fragment as it is shared. While a new one is being packed, this is the previous one. */
const usePacked = (fragment: string): string | undefined =>
  useComputed(useMemo(() => ({ start: () => packIfLong(fragment) }), [fragment])).value;

interface SharedLinkProps {
  link: Link;
  /** What the link holds, in words. */
  contents: string;
  /** The options that change the link. */
  children: ReactNode;
}

/** A link in the forms that reach people: as text, as a QR code and, for an embed, as a frame. */
export function SharedLink({ link, contents, children }: SharedLinkProps): ReactNode {
  const [base, addressField] = usePublicAddress();
  const fragment = usePacked(writeLink(link));
  if (!fragment) return <Waiting>{t('Loading…')}</Waiting>;

  const address = siteOf(base) + fragment;
  const isEmbed = link.display.mode === 'embed';
  const snippet = embedSnippet(address, `Deckstep: ${link.page.title()}`);

  return (
    <div className={styles.forms}>
      <Stack>
        <output aria-label={t('What the link holds')}>{contents}</output>
        {isEmbed && (
          <div className={styles.copyable}>
            <Field label={t('Embed code')} value={snippet} />
            <CopyButton look="solid" text={() => snippet}>
              {t('Copy embed code')}
            </CopyButton>
          </div>
        )}
        <div className={styles.copyable}>
          <Field label={t('Link')} value={address} />
          <CopyButton look={isEmbed ? undefined : 'solid'} text={() => address}>
            {t('Copy link')}
          </CopyButton>
        </div>
        {children}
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
        <Fold label={t('Where Deckstep is hosted')}>
          <Field label={t('Public address')} placeholder={EXAMPLE_ADDRESS} {...addressField} />
        </Fold>
      </Stack>
      <div className={styles.code}>
        <QrCode text={address} />
      </div>
    </div>
  );
}
