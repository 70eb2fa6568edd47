import { type ReactNode, useMemo, useState } from 'react';
import type { Mode } from '../../core/links/display';
import { type Link, withDisplay, writeLink } from '../../core/links/link';
import { packIfLong } from '../../core/links/packed';
import { shareable } from '../../core/links/shared';
import { grouped } from '../../core/words';
import { CopyButton } from '../../ui/CopyButton';
import { Field, Switch } from '../../ui/Field';
import { Fold, Inline, Stack, Verdict } from '../../ui/layout';
import { Select } from '../../ui/Select';
import { Waiting } from '../../ui/Trouble';
import { useComputed } from '../../ui/useComputed';
import { embedSnippet } from './embedSnippet';
import { isLocal, siteOf } from './publicAddress';
import { QrCode } from './QrCode';
import styles from './Share.module.css';
import { usePublicAddress } from './usePublicAddress';

const MODES: [Mode, string][] = [
  ['page', 'the whole page'],
  ['present', 'a presentation'],
  ['embed', 'the stage alone'],
];

/** Google Classroom takes 2,024 characters. */
const SAFE_LENGTH = 2_000;

/** A fragment as it is shared. The last one stays for the moment that packing takes. */
const usePacked = (fragment: string): string | undefined =>
  useComputed(useMemo(() => ({ start: () => packIfLong(fragment) }), [fragment])).value;

/** The link in the forms that reach pupils: as text, as a QR code and as a frame. */
export function Share({ link: shown, lastStep }: { link: Link; lastStep?: number }): ReactNode {
  const { start, here } = shareable(shown, lastStep);
  const [fromHere, setFromHere] = useState(here?.preferred ?? false);
  const [mode, setMode] = useState(shown.display.mode);
  const [base, addressField] = usePublicAddress();

  const link = fromHere && here ? here.link : start;
  const [chosen, embedded] = [mode, 'embed' as const].map((how) =>
    writeLink(
      withDisplay(link, { mode: how, beside: how === 'page' ? 'none' : link.display.beside }),
    ),
  );
  const fragment = usePacked(chosen);
  const embeddedFragment = usePacked(embedded);
  if (!fragment || !embeddedFragment) return <Waiting>Loading…</Waiting>;

  const address = siteOf(base) + fragment;
  const snippet = embedSnippet(siteOf(base) + embeddedFragment, `Deckstep: ${shown.page.title}`);

  return (
    <div className={styles.share}>
      <Stack>
        <div className={styles.copyable}>
          <Field label="Link" value={address} />
          <CopyButton look="solid" text={() => address}>
            Copy link
          </CopyButton>
        </div>
        <Inline>
          <Select label="Opens as" options={MODES} value={mode} onChange={setMode} />
          {here && <Switch label={here.label} checked={fromHere} onChange={setFromHere} />}
        </Inline>
        {isLocal(address) && (
          <Verdict label="Reach" tone="bad">
            This link works only on this computer. For pupils’ devices, give the public address
            where Deckstep is hosted.
          </Verdict>
        )}
        {address.length > SAFE_LENGTH && (
          <Verdict label="Length" tone="bad">
            This link has {grouped(address.length)} characters. Some course systems cut a link off
            after about {grouped(SAFE_LENGTH)}, so try it once it is posted.
          </Verdict>
        )}
        <Fold label="Embed code and public address">
          <div className={styles.copyable}>
            <Field label="Embed code" value={snippet} />
            <CopyButton text={() => snippet}>Copy embed code</CopyButton>
          </div>
          <Field
            label="Public address"
            placeholder="https://school.example/deckstep/"
            {...addressField}
          />
        </Fold>
      </Stack>
      <div className={styles.code}>
        <QrCode text={address} />
      </div>
    </div>
  );
}
