import { type ReactNode, useEffect, useRef, useState } from 'react';
import { POSTER } from '../classroom/files/Poster';
import type { Link } from '../core/links/link';
import { puzzleOf } from '../core/links/routes';
import { Drawing } from '../scene/Drawing';
import type { Scene } from '../scene/scene';
import { solveInWorker } from '../worker/solver';
import { panels } from './panels';

const SIZE = { width: POSTER.width / 2, height: POSTER.height / 2, em: 16 };

/** Pictures are made one at a time, so that fifty large ones cannot start fifty workers. */
let queue: Promise<unknown> = Promise.resolve();

async function sceneOf(
  { page, setup, display }: Link,
  signal: AbortSignal,
): Promise<Scene | undefined> {
  await panels[page.id].load();
  const panel = panels[page.id].loaded?.panel;
  if (!panel || signal.aborted) return undefined;
  const { puzzle } = panel;
  const run = puzzle.isQuick(setup)
    ? puzzle.solve(setup)
    : await solveInWorker(puzzle, setup, signal);
  const frame = puzzle.frameAt(run, Math.min(display.step, run.lastStep));
  const { predict, view } = display;
  return panel.scene(
    { run, frame },
    { size: SIZE, view, hidesMove: predict, quizzed: predict, hint: false },
  );
}

/** A small picture of a slide's first step, made once it comes into view. */
export function Thumbnail({ link }: { link: Link }): ReactNode {
  const element = useRef<SVGSVGElement>(null);
  const [scene, setScene] = useState<Scene>();

  useEffect(() => {
    if (!element.current || !puzzleOf(link.page)) return undefined;
    const job = new AbortController();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // Without its picture, a slide still has its name and can be edited.
      queue = queue
        .then(() => sceneOf(link, job.signal))
        .then(
          (made) => job.signal.aborted || setScene(made),
          () => undefined,
        );
    });
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      job.abort();
    };
  }, [link]);

  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- An img cannot hold a drawing.
    <svg
      ref={element}
      role="img"
      aria-label={link.page.title}
      viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
    >
      {scene ? (
        <Drawing scene={scene} />
      ) : (
        <text x="50%" y="54%" textAnchor="middle" fontSize={30} fill="var(--muted)">
          {link.page.title}
        </text>
      )}
    </svg>
  );
}
