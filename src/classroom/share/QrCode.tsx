import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { t } from '../../core/messages/t';
import { Hint, Verdict } from '../../ui/layout';

/** What the largest QR code holds, and the size past which its squares get small on a projector. */
const MOST_BYTES = 2_953;
const CROWDED_BYTES = 600;

export function QrCode({ text }: { text: string }): ReactNode {
  const bytes = new TextEncoder().encode(text).length;
  const code = useMemo(
    () => (bytes > MOST_BYTES ? undefined : encode(text, { ecc: 'L', boostEcc: true, border: 4 })),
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

  const squares = code.data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- An img cannot hold a drawing. */}
      <svg
        role="img"
        aria-label={t('QR code of the link')}
        viewBox={`0 0 ${code.size} ${code.size}`}
        shapeRendering="crispEdges"
      >
        <rect width={code.size} height={code.size} fill="#fff" />
        <path d={squares.join('')} fill="#000" />
      </svg>
      {bytes > CROWDED_BYTES && (
        <Hint>{t('A long link makes a dense code, which scans only from close by.')}</Hint>
      )}
    </>
  );
}
