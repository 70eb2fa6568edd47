import type { ReactNode } from 'react';
import { isRightToLeft } from '../../core/messages/t';
import { Drawing } from '../../scene/Drawing';
import type { Size } from '../../scene/geometry';
import type { Scene } from '../../scene/scene';
import { textWidth } from '../../scene/text';
import { toLines, withDirection } from './lines';
import { measurer } from './textAsImage';

/** The shape of a slide. */
export const POSTER = { width: 960, height: 540 };

const BAND = 84;
const MARGIN = 24;

/** The largest font size for one, two and three lines. */
const FONT_SIZES = [25, 25, 19];

/** The room that a poster leaves for its stage. */
export const stageOfPoster = (withSentence: boolean): Size => ({
  width: POSTER.width,
  height: POSTER.height - (withSentence ? BAND : 0),
  em: 20,
});

/** A sentence at the largest font size that fits under the stage, in as few lines as it can. */
function Sentence({ text }: { text: string }): ReactNode {
  const { width, height } = POSTER;
  const family = getComputedStyle(document.documentElement).getPropertyValue('--display').trim();
  const widthOf = measurer(family) ?? textWidth;
  const { lines, size } = FONT_SIZES.map((largest, index) => {
    const some = toLines(text, index + 1, widthOf);
    const fitting = some.map((line) => (width - 2 * MARGIN) / widthOf(line));
    return { lines: some, size: Math.min(largest, ...fitting) };
  }).reduce((best, next) => (next.size > best.size ? next : best));
  const rtl = isRightToLeft();
  return lines.map((line, index) => (
    <text
      key={index}
      x={rtl ? width - MARGIN : MARGIN}
      y={height - BAND / 2 + size * (0.35 + 1.3 * (index - (lines.length - 1) / 2))}
      textAnchor={rtl ? 'end' : 'start'}
      fontSize={size}
      fontFamily={family}
      fontWeight={600}
      fill="var(--ink)"
    >
      {withDirection(line, rtl)}
    </text>
  ));
}

/** A scene as a picture that stands alone, with a sentence under it if it is given one. */
export function Poster({ scene, sentence }: { scene: Scene; sentence?: string }): ReactNode {
  const { width, height } = POSTER;
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} direction="ltr">
      <rect width={width} height={height} fill="var(--surface)" />
      <g data-scene>
        <rect width={width} height={scene.size.height} fill="var(--table)" />
        <Drawing scene={scene} />
      </g>
      <rect y={scene.size.height} width={width} height={height} fill="var(--surface)" />
      {sentence && <Sentence text={sentence} />}
    </svg>
  );
}
