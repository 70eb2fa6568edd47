import { type ReactNode, useEffect, useRef, useState } from 'react';
import { SmallPicture } from '../classroom/files/SmallPicture';
import type { Link, PuzzleLink } from '../core/links/link';
import { isPuzzleLink } from '../core/links/routes';
import { type Snapshot, snapshotOf } from '../player/snapshot';
import { keep, useMemory } from '../ui/memory';
import { solveInWorker } from '../worker/solver';
import { panels } from './panels';
import styles from './Thumbnail.module.css';

/** Runs are solved one at a time, so that fifty large ones cannot start fifty workers. */
const solving = keep<Promise<unknown>>(Promise.resolve());

async function loadSnapshot(link: PuzzleLink, signal: AbortSignal): Promise<Snapshot> {
  const { panel } = await panels[link.page.id].load();
  signal.throwIfAborted();
  const { puzzle } = panel;
  const run = puzzle.isQuick(link.setup)
    ? puzzle.solve(link.setup)
    : await solveInWorker(puzzle, link.setup, signal);
  return snapshotOf(panel, link, run, 'embed');
}

/** A small picture of a slide as it opens, made once it comes into view. */
export function Thumbnail({ link }: { link: Link }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const queue = useMemory(solving);
  const [snapshot, setSnapshot] = useState<Snapshot>();

  useEffect(() => {
    if (!element.current || !isPuzzleLink(link)) return undefined;
    const job = new AbortController();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const made = queue.get().then(() => loadSnapshot(link, job.signal));
      // Without its picture, a slide still has its name and can be edited.
      queue.set(
        made.then(
          (loaded) => job.signal.aborted || setSnapshot(loaded),
          () => undefined,
        ),
      );
    });
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      job.abort();
    };
  }, [link, queue]);

  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- An img cannot hold a drawing.
    <div ref={element} role="img" aria-label={link.page.title} className={styles.thumbnail}>
      {snapshot?.link.page === link.page ? (
        <SmallPicture snapshot={snapshot} pictured={link.display.beside === 'picture'} />
      ) : (
        link.page.title
      )}
    </div>
  );
}
