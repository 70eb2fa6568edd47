import { type ReactNode, useState } from 'react';
import type { Mode } from '../../core/links/display';
import { type Link, withDisplay } from '../../core/links/link';
import { shareable } from '../../core/links/shared';
import { CopyButton } from '../../ui/CopyButton';
import { Field, Switch } from '../../ui/Field';
import { Fold, Inline, Stack, Verdict } from '../../ui/layout';
import { Select } from '../../ui/Select';
import { embedSnippet } from './embedSnippet';
import { fullAddress, isLocal } from './publicAddress';
import { QrCode } from './QrCode';
import styles from './Share.module.css';
import { usePublicAddress } from './usePublicAddress';

const MODES: [Mode, string][] = [
  ['page', 'the whole page'],
  ['present', 'a presentation'],
  ['embed', 'the stage alone'],
];

/** The link in the forms that reach pupils: as text, as a QR code and as a frame. */
export function Share({ link: shown, lastStep }: { link: Link; lastStep?: number }): ReactNode {
  const { start, here } = shareable(shown, lastStep);
  const [fromHere, setFromHere] = useState(here?.preferred ?? false);
  const [mode, setMode] = useState(shown.display.mode);
  const [base, addressField] = usePublicAddress();

  const addressIn = (how: Mode): string => {
    const link = fromHere && here ? here.link : start;
    const beside = how === 'page' ? 'none' : link.display.beside;
    return fullAddress(withDisplay(link, { mode: how, beside }), base);
  };
  const address = addressIn(mode);
  const snippet = embedSnippet(addressIn('embed'), `Deckstep: ${shown.page.title}`);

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
