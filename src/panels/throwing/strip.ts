import { clamp, range } from '../../core/math';
import { formatStroke, type Pattern } from '../../core/throwing/pattern';
import type { ThrowFrame } from '../../core/throwing/run';
import { grouped } from '../../core/words';
import type { Size } from '../../scene/geometry';
import { caption, type Mark } from '../../scene/scene';
import { textWidth } from '../../scene/text';

const MOST_STROKES = 5;
const GAP = 0.2;

interface Word {
  text: string;
  tile?: 'tile' | 'lit-tile';
}

/** Some strokes of the pattern, around the active one, and how far that one has got. */
function wordsOf(pattern: Pattern, { next }: ThrowFrame, strokes: number): Word[] {
  const first = clamp((next?.stroke ?? 0) - Math.sign(strokes - 1), 0, pattern.length - strokes);
  const count = next ? pattern[next.stroke].count : 1;
  return [
    ...(first > 0 ? [{ text: '…' }] : []),
    ...range(first, first + strokes - 1).map((index): Word => ({
      text: formatStroke(pattern[index]),
      tile: index === next?.stroke ? 'lit-tile' : 'tile',
    })),
    ...(first + strokes < pattern.length ? [{ text: '…' }] : []),
    ...(next && count > 1 ? [{ text: `${grouped(next.done + 1)} of ${grouped(count)}` }] : []),
  ];
}

/** In units of the type's size. */
const widthOf = ({ text, tile }: Word): number => Math.max(tile ? 1.65 : 0, textWidth(text) + 0.5);

const lengthOf = (words: Word[]): number =>
  words.reduce((sum, word) => sum + widthOf(word) + GAP, 0);

/** The top of the stage: the pattern with its active letter lit, then the round or the hint. */
export function strip(
  pattern: Pattern,
  frame: ThrowFrame,
  { width, em }: Size,
  hint: boolean,
): Mark[] {
  const [margin, y] = [0.9 * em, 1.3 * em];
  const round = (frame.next ?? frame.made)?.round;
  const note = hint ? 'Drag or tap the top card' : round ? `Round ${grouped(round)}` : '';
  const room = width - 2.5 * margin - textWidth(note, 0.85 * em);

  const options = range(1, Math.min(pattern.length, MOST_STROKES)).map((strokes) =>
    wordsOf(pattern, frame, strokes),
  );
  const words = options.findLast((some) => lengthOf(some) * 0.9 * em <= room) ?? options[0];
  const size = Math.min(0.9 * em, room / lengthOf(words));

  return [
    ...words.flatMap((word, index): Mark[] => {
      const x = margin + size * (lengthOf(words.slice(0, index)) + widthOf(word) / 2);
      const text = caption(word.text, { x, y }, size, {
        tone: word.tile === 'lit-tile' ? 'surface' : 'muted',
      });
      if (!word.tile) return [text];
      return [{ kind: word.tile, x, y, width: size * widthOf(word), height: size * 1.65 }, text];
    }),
    caption(note, { x: width - margin, y }, 0.85 * em, {
      anchor: 'end',
      tone: hint ? 'action' : 'muted',
    }),
  ];
}
