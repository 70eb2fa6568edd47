import type { ReactNode } from 'react';
import { clamp, range } from '../core/math';
import { isolated, t } from '../core/messages/t';
import type { Point } from './geometry';
import { areaOf, type GuessTag, type Piece, piecesOf, type Scene } from './scene';
import styles from './Tag.module.css';
import { shortened, textWidth } from './text';

const SPARKS = 10;

/** Where the label goes: on a card's top edge, on a seat's outer edge, or in a free corner. */
function placeOf(
  { size: { width, height, em } }: Scene,
  tag: GuessTag,
  piece: Piece | undefined,
  type: number,
): Point {
  if (!piece)
    return tag.answer === undefined ? { x: 0, y: 1.2 * em } : { x: width, y: height - 1.2 * em };
  const area = areaOf(piece);
  const side = piece.face.shape === 'seat' && area.y > 0.65 * height ? 1 : -1;
  return { x: area.x, y: area.y + side * (area.height / 2 + 0.35 * type) };
}

/** A viewer's guess: a ring and a label that follow its piece, or else a label in the corner. */
export function Tag({ scene, tag }: { scene: Scene; tag: GuessTag }): ReactNode {
  const { width, height, em } = scene.size;
  const piece = piecesOf(scene).find(
    ({ answer, leaving }) => answer !== undefined && answer === tag.answer && !leaving,
  );
  const size = 0.78 * em;
  const guess = piece ? t('Your guess') : tag.name && t('Guess: {guess}', { guess: tag.name });
  // Translators: “Right!” marks a correct guess.
  const words = tag.right ? t('Right!') : guess;
  if (!words) return null;
  const text = shortened(words, size, width / 2);
  const pill = { width: textWidth(text, size) + 1.1 * size, height: 1.6 * size };
  const area = piece && areaOf(piece);
  const at = placeOf(scene, tag, piece, size);
  const x = clamp(at.x, pill.width / 2 + em / 3, width - pill.width / 2 - em / 3);
  const y = clamp(at.y, pill.height / 2, height - pill.height / 2);
  const color = tag.right ? 'var(--action)' : tag.wrong ? 'var(--move)' : 'var(--info)';

  return (
    <g aria-hidden pointerEvents="none" data-guess opacity={piece?.pose.opacity}>
      {piece && area && (
        <rect
          x={-area.width / 2}
          y={-area.height / 2}
          width={area.width}
          height={area.height}
          rx={
            piece.face.shape === 'seat' ? area.height / 2 : 0.1 * Math.min(area.width, area.height)
          }
          transform={`translate(${area.x} ${area.y}) rotate(${piece.pose.rotate ?? 0})`}
          fill="none"
          stroke={color}
          strokeWidth={0.22 * em}
        />
      )}
      <g transform={`translate(${x} ${y})`}>
        {tag.right &&
          range(1, SPARKS).map((spark) => (
            <g key={spark} transform={`rotate(${(360 * spark) / SPARKS}) scale(${em})`}>
              <circle
                className={styles.spark}
                r={0.2}
                opacity={0}
                fill={spark % 2 ? 'var(--card-lit)' : color}
              />
            </g>
          ))}
        <rect
          x={-pill.width / 2}
          y={-pill.height / 2}
          {...pill}
          rx={pill.height / 2}
          fill={color}
        />
        <text y={0.35 * size} fontSize={size} fill="var(--on-action)">
          {isolated(text)}
        </text>
      </g>
    </g>
  );
}
