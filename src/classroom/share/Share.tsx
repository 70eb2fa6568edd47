import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Mode } from '../../core/links/display';
import { type Link, withDisplay } from '../../core/links/link';
import { puzzleOf } from '../../core/links/routes';
import { grouped } from '../../core/words';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Field, Switch } from '../../ui/Field';
import { Chips, Stack, Verdict } from '../../ui/layout';
import { useTyped } from '../../ui/useTyped';
import { embedSnippet } from './embedSnippet';
import {
  fullAddress,
  isLocal,
  parsePublicAddress,
  publicAddress,
  savedAddress,
} from './publicAddress';
import { QrCode } from './QrCode';
import styles from './Share.module.css';

const MODES: [Mode, string][] = [
  ['page', 'Whole page'],
  ['present', 'Presenting'],
  ['embed', 'Stage only'],
];

interface ShareProps {
  link: Link;
  copied: boolean;
  /** Given for a puzzle. */
  lastStep?: number;
  /** What else can be made of the link, as its switches have left it. */
  children: (link: Link) => ReactNode;
}

/** The link in the forms that reach pupils: as text, as a QR code and as a frame. */
export function Share({ link: original, copied, lastStep = 0, children }: ShareProps): ReactNode {
  const [chosen, setLink] = useState(original);
  const step = Math.min(original.display.step, lastStep);
  // With no move left to ask about, Predict starts from the beginning.
  const restarts = chosen.display.predict && step === lastStep;
  const link = restarts ? withDisplay(chosen, { step: 0 }) : chosen;
  const [typed, setTyped] = useState(savedAddress);
  const parsed = parsePublicAddress(typed);
  const [base, settle] = useTyped(parsed, '');
  const [remembered, setRemembered] = useState(true);
  const [firstAddress] = useState(() => fullAddress(original, base));
  const [onClipboard, setOnClipboard] = useState(copied ? firstAddress : undefined);
  const address = fullAddress(link, base);
  const snippet = embedSnippet(
    fullAddress(withDisplay(link, { mode: 'embed' }), base),
    `Deckstep: ${link.page.title}`,
  );

  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (copied) return;
    const field = fields.current?.querySelector('input');
    // Deferred, because a dialog moves the focus itself as it opens.
    queueMicrotask(() => {
      field?.focus();
      field?.select();
    });
  }, [copied]);

  function clipboardHint(): string | undefined {
    if (onClipboard === address) return 'This link is on your clipboard.';
    if (onClipboard === snippet) return 'The embed code is on your clipboard.';
    if (onClipboard) return 'The link has changed. Copy it again.';
    return address === firstAddress ? 'It is selected: press Ctrl+C or ⌘C.' : undefined;
  }

  function save(): void {
    settle();
    if (base !== savedAddress()) setRemembered(publicAddress.write(base));
  }

  // Leaving the page finishes the field too, but with no blur.
  const onLeave = useEffectEvent(save);
  useEffect(() => {
    const listener = (): void => onLeave();
    addEventListener('pagehide', listener);
    return () => removeEventListener('pagehide', listener);
  }, []);

  return (
    <div ref={fields} className={styles.share}>
      <Stack>
        <div className={styles.copyable}>
          <Field label="Link" value={address} hint={clipboardHint()} />
          <CopyButton look="solid" text={() => address} onCopied={setOnClipboard}>
            Copy link
          </CopyButton>
        </div>
        <Chips label="Opens as">
          {MODES.map(([mode, label]) => (
            <Button
              key={mode}
              look="chip"
              aria-pressed={link.display.mode === mode}
              onClick={() => setLink(withDisplay(chosen, { mode }))}
            >
              {label}
            </Button>
          ))}
        </Chips>
        {puzzleOf(link.page) && (
          <div className={styles.switches}>
            {step > 0 && !restarts && (
              <Switch
                label={`Start at step ${grouped(step)}`}
                checked={link.display.step > 0}
                onChange={(on) => setLink(withDisplay(chosen, { step: on ? step : 0 }))}
              />
            )}
            <Switch
              label="As a Predict exercise"
              checked={link.display.predict}
              onChange={(predict) => setLink(withDisplay(chosen, { predict }))}
            />
            <Switch
              label="Hide the answer"
              checked={link.display.hide}
              onChange={(hide) => setLink(withDisplay(chosen, { hide }))}
            />
          </div>
        )}
        {isLocal(address) && (
          <Verdict label="Reach" tone="bad">
            This link works only on this computer. For pupils’ devices, give the address where
            Deckstep is hosted.
          </Verdict>
        )}
        <Field
          label="Public address"
          placeholder="https://school.example/deckstep/"
          value={typed}
          onChange={setTyped}
          onFinish={save}
          onEnter={save}
          stays
          error={parsed.ok ? undefined : parsed.error}
          hint={remembered ? undefined : 'This browser will not remember it.'}
        />
        <div className={styles.copyable}>
          <Field label="Embed code" value={snippet} />
          <CopyButton text={() => snippet} onCopied={setOnClipboard}>
            Copy embed code
          </CopyButton>
        </div>
      </Stack>
      <div className={styles.code}>
        <QrCode text={address} />
      </div>
      <div className={styles.more}>{children(link)}</div>
    </div>
  );
}
