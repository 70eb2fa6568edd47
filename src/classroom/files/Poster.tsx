import type { ReactNode } from 'react';
import { Drawing } from '../../scene/Drawing';
import type { Size } from '../../scene/geometry';
import type { Scene } from '../../scene/scene';
import { textWidth } from '../../scene/text';

/** The shape of a slide. */
export const POSTER = { width: 960, height: 540 };

const BAND = 84;
const MARGIN = 24;
const TYPE = 25;

/** The room that a poster leaves for its stage. */
export const stageOfPoster = (withSentence: boolean): Size => ({
  width: POSTER.width,
  height: POSTER.height - (withSentence ? BAND : 0),
  em: 20,
});

/** One line, or else two of about the same length. */
function linesOf(sentence: string): string[] {
  if (textWidth(sentence, TYPE) <= POSTER.width - 2 * MARGIN) return [sentence];
  const space = sentence.indexOf(' ', sentence.length / 2);
  return space < 0 ? [sentence] : [sentence.slice(0, space), sentence.slice(space + 1)];
}

/** A scene as a picture that stands alone, with a sentence under it if it is given one. */
export function Poster({ scene, sentence }: { scene: Scene; sentence?: string }): ReactNode {
  const { width, height } = POSTER;
  const lines = sentence === undefined ? [] : linesOf(sentence);
  const size = Math.min(TYPE, ...lines.map((line) => (width - 2 * MARGIN) / textWidth(line)));
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <rect width={width} height={height} fill="var(--surface)" />
      <g data-scene>
        <rect width={width} height={scene.size.height} fill="var(--table)" />
        <Drawing scene={scene} />
      </g>
      <rect y={scene.size.height} width={width} height={height} fill="var(--surface)" />
      {lines.map((line, index) => (
        <text
          key={index}
          x={MARGIN}
          y={height - BAND / 2 + size * (0.35 + 1.25 * (index - (lines.length - 1) / 2))}
          fontSize={size}
          fontFamily="Fraunces"
          fill="var(--ink)"
        >
          {line}
        </text>
      ))}
    </svg>
  );
}
