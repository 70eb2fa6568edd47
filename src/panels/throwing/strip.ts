import { clamp, range } from '../../core/math';
import { t } from '../../core/messages/t';
import { formatPattern, type MoveGroup } from '../../core/puzzles/throwing/pattern';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import { grouped } from '../../core/words';
import type { Point, Size } from '../../scene/geometry';
import { caption, type Mark } from '../../scene/scene';
import { shortened, textWidth } from '../../scene/text';

/** The strip's height, in em. */
export const STRIP = 2.2;

const GAP = 0.2;

/** In em: a longer word is cut short. */
const LONGEST = 14;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** What is being said: groups of the pattern, letters of a word, or words of a rhyme. */
interface Saying {
  tiles: string[];
  active?: number;
  most: number;
  /** A remark after the tiles, such as “2 of 5”. An `optional` one is dropped before any tile. */
  tail?: string;
  optional?: boolean;
}

/** The usual pattern, one card away and one under, is easy to follow without tiles. */
export const hasTiles = ({ pattern, phrases }: ThrowRun): boolean =>
  phrases.length > 0 || formatPattern(pattern) !== 'DU';

/** A group of the pattern in words: U3 is “under ×3”, or in a circle “pass ×3”. */
function nameGroup({ letter, count }: MoveGroup, circle: boolean): string {
  const words = circle
    ? // Translators: one short word on a tile. The count passes a seat, which stays in.
      { D: t('out', {}, 'move'), U: t('pass', {}, 'move') }
    : // Translators: one short word on a tile. The top card goes under the deck.
      { D: t('throw', {}, 'move'), U: t('under', {}, 'move') };
  return count === 1 ? words[letter] : `${words[letter]} ×${grouped(count)}`;
}

function sayingOf({ setup, pattern, phrases }: ThrowRun, { made, next }: ThrowFrame): Saying {
  if (phrases.length === 0) {
    const count = next ? pattern[next.group].count : 1;
    const tail =
      next && count > 1
        ? t('{move, number} of {count, number}', { move: next.done + 1, count })
        : undefined;
    const tiles = pattern.map((group) => nameGroup(group, setup.circle));
    return { tiles, active: next?.group, most: 5, tail };
  }
  const { phrase = phrases[0], discards = 0 } = next ?? made ?? {};
  const { beats, under } = phrase;
  const following = phrases[(discards + 1) % phrases.length];
  return {
    tiles:
      under === beats.length
        ? [...beats, nameGroup({ letter: 'D', count: 1 }, setup.circle)]
        : beats,
    active: next?.passed,
    most: 16,
    tail: next && phrases.length > 1 ? `${shortened(following.text, 1, LONGEST)} …` : undefined,
    optional: true,
  };
}

interface Word {
  text: string;
  tile?: 'tile' | 'lit-tile';
}

/** The `count` tiles around the active one, with “…” where some are left out. */
function windowOf({ tiles, active }: Saying, count: number): Word[] {
  const first = clamp((active ?? 0) - Math.floor(count / 2), 0, tiles.length - count);
  return [
    ...(first > 0 ? [{ text: '…' }] : []),
    ...range(first, first + count - 1).map((index): Word => ({
      text: shortened(tiles[index], 1, LONGEST),
      tile: index === active ? 'lit-tile' : 'tile',
    })),
    ...(first + count < tiles.length ? [{ text: '…' }] : []),
  ];
}

/** In units of the font size. */
const widthOf = ({ text, tile }: Word): number =>
  tile ? Math.max(1.65, textWidth(text) + 0.9) : textWidth(text) + 0.5;

const lengthOf = (words: Word[]): number =>
  words.reduce((sum, word) => sum + widthOf(word) + GAP, 0);

interface Line extends Point {
  anchor: 'start' | 'middle';
  room: number;
  /** The font shrinks from the largest size to the least before any tile is left out. */
  sizes: [largest: number, least: number];
}

/** A line of tiles, with the one for the coming move lit. */
export function tileLine(run: ThrowRun, frame: ThrowFrame, line: Line): Mark[] {
  const { x, y, anchor, room, sizes } = line;
  const saying = sayingOf(run, frame);
  const tail: Word[] = saying.tail ? [{ text: saying.tail }] : [];
  const options = range(1, Math.min(saying.tiles.length, saying.most)).map((count) => [
    ...windowOf(saying, count),
    ...(saying.optional ? [] : tail),
  ]);
  const words = options.findLast((some) => lengthOf(some) * sizes[1] <= room) ?? options[0];
  const size = Math.min(sizes[0], room / lengthOf(words));
  if (saying.optional && lengthOf([...words, ...tail]) * size <= room) words.push(...tail);
  if (RIGHT_TO_LEFT.test(saying.tiles[0])) words.reverse();

  const left = anchor === 'start' ? x : x - (size * (lengthOf(words) - GAP)) / 2;
  return words.flatMap((word, index): Mark[] => {
    const at = { x: left + size * (lengthOf(words.slice(0, index)) + widthOf(word) / 2), y };
    const text = caption(word.text, at, size, {
      tone: word.tile === 'lit-tile' ? 'surface' : 'muted',
    });
    if (!word.tile) return [text];
    return [{ kind: word.tile, ...at, width: size * widthOf(word), height: size * 1.65 }, text];
  });
}

export function roundOf({ made, next }: ThrowFrame): string {
  const round = (next ?? made)?.round;
  return round ? t('Round {round, number}', { round }) : '';
}

/** Whether the stage is so narrow that a rhyme or a spelled word needs a line to itself. */
export const isCrampedFor = ({ phrases }: ThrowRun, { width, em }: Size): boolean =>
  phrases.length > 0 && width < 30 * em;

/** The top of the stage: what is being said, and then the round. */
export function strip(run: ThrowRun, frame: ThrowFrame, size: Size): Mark[] {
  if (!hasTiles(run)) return [];
  const { width, em } = size;
  const [margin, y] = [0.9 * em, 1.3 * em];
  const round = isCrampedFor(run, size) ? '' : roundOf(frame);
  const room = width - 2.5 * margin - textWidth(round, 0.85 * em);
  return [
    ...tileLine(run, frame, { x: margin, y, anchor: 'start', room, sizes: [em, 0.75 * em] }),
    caption(round, { x: width - margin, y }, 0.85 * em, { anchor: 'end' }),
  ];
}
