import type { Question } from '../../core/puzzles/quiz';
import { sceneAt } from '../../player/snapshot';
import type { Player } from '../../player/usePlayer';
import { scaledDown, type Size } from '../../scene/geometry';
import { areaOf, piecesOf } from '../../scene/scene';

/** In pixels. A narrower card is too easy to miss with a finger. */
const NARROWEST = 24;

/** Whether every possible answer is on the stage at a step, and large enough to tap. */
export function canTap(player: Player, step: number, question: Question, size: Size): boolean {
  if (question.typedOnly) return false;
  const large = piecesOf(sceneAt(player, step, scaledDown(size))).filter(
    (piece) => piece.answer !== undefined && !piece.closed && areaOf(piece).width >= NARROWEST,
  );
  const { page } = player.link;
  return large.length >= page.quiz.choices(player.run, page.frameAt(player.run, step));
}
