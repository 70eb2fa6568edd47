import type { CSSProperties, ReactNode } from 'react';
import styles from '../../activities/page.module.css';
import { mainActivity, showsCode } from '../../core/links/activity';
import { fillsWindow } from '../../core/links/display';
import { t } from '../../core/messages/t';
import { PANELS } from '../../panels/registry';
import type { PuzzleHost } from '../../player/host';
import { useRun } from '../../player/useRun';
import { Waiting } from '../../ui/Status';
import { useSize } from '../../ui/useSize';
import { TeacherTools } from '../tools/TeacherTools';
import { LazyCodeScreen } from './LazyCodeScreen';
import { PageHeading } from './PageHeading';
import { PlayScreen } from './PlayScreen';

/** A puzzle in any host: on its page, in a presentation, in an embed or on a slide. */
export function PuzzleScreen({ host }: { host: PuzzleHost }): ReactNode {
  const { link, mode } = host;
  const panel = PANELS[link.page.id];
  const run = useRun(link.page, link.setup);
  // On a phone, the stage's height is the screen's less this heading's.
  const [measure, heading] = useSize();
  if (!run)
    return (
      <>
        <TeacherTools host={host} />
        <Waiting>{t('Working it out…')}</Waiting>
      </>
    );

  // The tree is the same in every mode, so that playback goes on when the teacher starts to present.
  const Activity = showsCode(link.display, mode) ? LazyCodeScreen : PlayScreen;
  return (
    <div
      className={fillsWindow(mode) ? 'contents' : styles.page}
      style={{ '--heading-height': heading && `${heading.height}px` } as CSSProperties}
      data-activity={mainActivity(link.display)}
      data-mode={mode}
      data-tall={panel.isTall?.(run)}
    >
      {!fillsWindow(mode) && <PageHeading ref={measure} {...{ host, run }} />}
      <Activity {...{ panel, host, run }} />
    </div>
  );
}
