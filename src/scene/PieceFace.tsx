import { memo, type ReactNode, type SVGProps } from 'react';
import { clamp } from '../core/math';
import { isolated } from '../core/messages/t';
import type { Face } from './scene';
import { fitLabel } from './text';

const RINGS: Partial<Record<NonNullable<Face['look']>, string>> = {
  // The move just made, which matters most when cards do not fly.
  landed: 'var(--soft)',
  match: 'var(--move)',
  between: 'var(--move)',
  selected: 'var(--action)',
  wrong: 'var(--error)',
};

/** Inter is for Cyrillic. Times is for the suits, which a phone would otherwise draw as emoji. */
const DISPLAY = 'Fraunces Variable, Inter Variable, "Times New Roman", sans-serif';

/** A card or a seat, drawn about the origin. */
export const PieceFace = memo(function PieceFace(face: Face): ReactNode {
  const { shape, width, height, look, paint } = face;
  const { text, size } = fitLabel(face);
  const line = clamp(Math.min(width, height) * 0.035, 1.25, 3);
  const skipped = look === 'skipped';
  const faded = skipped || look === 'out';
  const ink = faded ? 'var(--muted)' : 'var(--card-ink)';
  const ring = look && RINGS[look];

  /** The outline, grown on every side and shifted down to the right. */
  const outline = (grow = 0, shift = 0): SVGProps<SVGRectElement> => ({
    x: shift - (width - line) / 2 - grow,
    y: shift - (height - line) / 2 - grow,
    width: width - line + 2 * grow,
    height: height - line + 2 * grow,
    rx: (shape === 'card' ? Math.min(width, height) * 0.1 : (height - line) / 2) + grow,
  });

  return (
    <>
      {look === 'lifted' && (
        <rect {...outline(0, Math.min(width, height) * 0.06)} fillOpacity={0.14} />
      )}
      {ring && (
        <rect
          {...outline(1.15 * line)}
          fill="none"
          stroke={ring}
          strokeWidth={1.4 * line}
          strokeDasharray={look === 'between' ? 2.5 * line : undefined}
        />
      )}
      {faded ? (
        <rect
          {...outline()}
          fill={paint?.background ?? 'var(--table)'}
          stroke={ink}
          strokeWidth={line}
          strokeDasharray={2.5 * line}
        />
      ) : (
        // Without a graphics card, two fills are drawn much faster than a rounded stroke.
        <>
          <rect {...outline(line / 2)} fill={ink} />
          <rect {...outline(-line / 2)} fill={paint?.background ?? 'var(--card)'} />
        </>
      )}
      <text
        y={size * 0.35}
        fontSize={size}
        fontFamily={height <= width && /\D/.test(text) ? undefined : DISPLAY}
        fill={paint?.color ?? ink}
        textDecoration={skipped ? 'line-through' : undefined}
      >
        {isolated(text)}
      </text>
    </>
  );
});
