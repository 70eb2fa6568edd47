import { type ReactNode, useMemo } from 'react';
import { renderSVG } from 'uqr';
import { t } from '../../core/messages/t';
import { Hint, Verdict } from '../../ui/layout';

/** What the largest QR code holds, and the size past which its squares get small on a projector. */
const MOST_BYTES = 2_953;
const CROWDED_BYTES = 600;

export function QrCode({ text }: { text: string }): ReactNode {
  const bytes = new TextEncoder().encode(text).length;
  const code = useMemo(
    () =>
      bytes > MOST_BYTES ? undefined : renderSVG(text, { ecc: 'L', boostEcc: true, border: 4 }),
    [text, bytes],
  );
  if (!code) {
    return (
      <Verdict label={t('QR code')} tone="bad">
        {t(
          'This link is too long for a QR code: {length, plural, one {# character} other {# characters}}, and the limit is {limit, number}. Send the link itself.',
          { length: bytes, limit: MOST_BYTES },
        )}
      </Verdict>
    );
  }

  return (
    <>
      <img alt={t('QR code of the link')} src={`data:image/svg+xml,${encodeURIComponent(code)}`} />
      {bytes > CROWDED_BYTES && (
        <Hint>{t('A long link makes a dense code, which scans only from close by.')}</Hint>
      )}
    </>
  );
}
