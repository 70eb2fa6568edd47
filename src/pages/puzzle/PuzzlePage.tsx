import type { CSSProperties, ReactNode } from 'react';
import styles from '../../activities/page.module.css';
import { ACTIVITIES, activityOf, withActivity } from '../../core/links/activity';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { HostLink } from '../../player/HostLink';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { lazyComponent } from '../../ui/Lazy';
import { useSize } from '../../ui/useSize';

const PAGES = {
  guess: lazyComponent(async () => (await import('../../activities/guess/GuessPage')).GuessPage),
  watch: lazyComponent(async () => (await import('../../activities/watch/WatchPage')).WatchPage),
  code: lazyComponent(async () => (await import('../../activities/code/CodePage')).CodePage),
};

/** A puzzle's title, rule and activities, over the one that is chosen. */
export function PuzzlePage({ player }: { player: Player }): ReactNode {
  const { panel, host, link, run } = player;
  const { rule, question } = panel.puzzle.describe(run.setup);
  const activity = activityOf(link.display);
  const { until } = link.display;
  // On a phone, the stage gets what a rule of any length leaves of the first screen.
  const [measure, heading] = useSize();
  const style = { '--heading-height': heading && `${heading.height}px` } as CSSProperties;
  const Chosen = PAGES[activity];

  return (
    <div
      className={styles.page}
      style={style}
      data-activity={activity}
      data-tall={panel.isTall?.(run)}
    >
      <div ref={measure} className={styles.heading}>
        <h1>{panel.puzzle.title()}</h1>
        <p>{sentences(rule, question)}</p>
        <nav aria-label={t('Activities')}>
          {ACTIVITIES.map(([id, name]) => (
            <HostLink
              key={id}
              open={host.open}
              to={withActivity(link, id)}
              aria-current={id === activity && 'page'}
            >
              {name()}
            </HostLink>
          ))}
        </nav>
        {until < run.lastStep && (
          <p className={styles.until}>
            <span>{`${t('This link ends at step {step, number}.', { step: until })} `}</span>
            <Button look="chip" onClick={() => host.open(withDisplay(link, { until: Infinity }))}>
              {t('Play to the end')}
            </Button>
          </p>
        )}
      </div>
      <Chosen player={player} />
    </div>
  );
}
