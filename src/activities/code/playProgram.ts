import { editorLanguageOf } from '../../core/links/activity';
import { record, type Recording } from '../../core/programs/attempt';
import type { Sandbox } from '../../sandbox/sandbox';
import type { Snapshot } from '../../player/snapshot';
import { inWorker } from '../../worker/solver';
import { playableTrace } from './playableTrace';

/** Runs a link's program off the screen, as for printing. Gives it at the link's step, if it has steps. */
export async function playProgram(
  unplayed: Snapshot,
  sandbox: Sandbox,
  signal: AbortSignal,
): Promise<{ snapshot: Snapshot; litLines: number[] } | undefined> {
  const { panel, link } = unplayed;
  const { program: source, problem, input, step } = link.display;
  const language = editorLanguageOf(link.display);
  if (source === undefined || !language) return undefined;

  const { assignment } = await panel.puzzle.loadAssignment();
  const attempt = { setup: link.setup, language, source, problem, input };
  const recordings: Recording[] = [];
  for await (const one of record(assignment, attempt, (job) => sandbox.run(job, { signal })))
    recordings.push(one);
  const recording = recordings[recordings.length - 1];
  if (recording.trace.lines.length === 0) return undefined;

  const review = await inWorker((worker) => worker.review(assignment.id, recording), signal);
  const playable = playableTrace(panel, { ...recording, ...review }, 0);
  const frame = playable.frameAt(step);
  return {
    snapshot: { ...unplayed, playable, step: frame.step },
    litLines: frame.highlight?.lines ?? (frame.line ? [frame.line] : []),
  };
}
