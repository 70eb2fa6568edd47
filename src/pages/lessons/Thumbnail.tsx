import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Link } from '../../core/links/link';
import { isLinkTo, isPuzzleLink, searchPage } from '../../core/links/routes';
import type { Snapshot } from '../../player/snapshot';
import { SmallPicture } from '../../player/views/SmallPicture';
import { useMemory } from '../../ui/memory';
import { SearchPicture } from '../search/SearchPicture';
import { createSnapshotLoader } from './loadSnapshot';
import styles from './Thumbnail.module.css';

/** A small picture of a slide as it opens, made once it comes into view. */
export function Thumbnail({ link, bare }: { link: Link; bare?: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const load = useMemory(createSnapshotLoader);
  const [snapshot, setSnapshot] = useState<Snapshot>();

  useEffect(() => {
    if (!element.current || !isPuzzleLink(link) || link.display.program) return undefined;
    const job = new AbortController();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // Without its picture, a slide still has its name and can be edited.
      load(link, job.signal).then(
        (loaded) => job.signal.aborted || setSnapshot(loaded),
        () => undefined,
      );
    });
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      job.abort();
    };
  }, [link, load]);

  function picture(): ReactNode {
    if (isLinkTo(link, searchPage)) return <SearchPicture setup={link.setup} />;
    if (isPuzzleLink(link) && link.display.program)
      return <pre translate="no">{link.display.program}</pre>;
    if (snapshot?.link.page !== link.page) return <span dir="auto">{link.page.title()}</span>;
    return (
      <SmallPicture snapshot={snapshot} pictured={link.display.beside === 'picture'} bare={bare} />
    );
  }

  return (
    <div
      ref={element}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- An img cannot hold a drawing.
      role="img"
      aria-label={link.page.title()}
      dir="ltr"
      className={styles.thumbnail}
    >
      {picture()}
    </div>
  );
}
