import type { ReactNode } from 'react';
import { AddToLesson } from '../classroom/editor/AddToLesson';
import { SaveClip } from '../classroom/files/SaveClip';
import { SavePicture } from '../classroom/files/SavePicture';
import { sourceOf } from '../classroom/files/source';
import { Share } from '../classroom/share/Share';
import { lessonPage } from '../core/links/lessonPage';
import type { Link } from '../core/links/link';
import type { Run } from '../core/puzzles/puzzle';
import { puzzleOf } from '../core/links/routes';
import type { Panel } from '../player/panel';
import { useRun } from '../player/useRun';
import { Lazy } from '../ui/Lazy';
import { Waiting } from '../ui/Trouble';
import { panels } from './panels';

interface ShareScreenProps {
  link: Link;
  copied: boolean;
}

function Whole({
  link,
  copied,
  puzzle,
}: ShareScreenProps & { puzzle?: { panel: Panel; run: Run } }): ReactNode {
  const source = puzzle && sourceOf(puzzle.panel, puzzle.run, link);
  return (
    <Share link={link} copied={copied} lastStep={puzzle?.run.lastStep}>
      {(chosen) => (
        <>
          {link.page !== lessonPage && <AddToLesson link={chosen} />}
          {source && <SavePicture source={source} />}
          {source && <SaveClip source={source} />}
        </>
      )}
    </Share>
  );
}

function OfPuzzle({ panel, ...props }: ShareScreenProps & { panel: Panel }): ReactNode {
  const run = useRun(panel.puzzle, props.link.setup);
  return run ? (
    <Whole {...props} puzzle={{ panel, run }} />
  ) : (
    <Waiting>Working out the run…</Waiting>
  );
}

/** The Share dialog: a link in all its forms, and what slides can be made of it. */
export const ShareScreen = (props: ShareScreenProps): ReactNode =>
  puzzleOf(props.link.page) ? (
    <Lazy part={panels[props.link.page.id]}>
      {({ panel }) => <OfPuzzle {...props} panel={panel} />}
    </Lazy>
  ) : (
    <Whole {...props} />
  );
