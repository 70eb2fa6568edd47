import type { ReactNode, Ref } from 'react';
import styles from '../../activities/page.module.css';
import { MAIN_ACTIVITIES, mainActivity, openActivity } from '../../core/links/activity';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import type { Run } from '../../core/puzzles/puzzle';
import { sentences } from '../../core/words';
import type { PuzzleHost } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { Button } from '../../ui/Button';

interface PageHeadingProps {
  host: PuzzleHost;
  run: Run;
  ref: Ref<HTMLDivElement>;
}

/** A puzzle's title, its rule, and the choice of Guess, Watch and Code, which pupils do not get. */
export function PageHeading({ host, run, ref }: PageHeadingProps): ReactNode {
  const { link } = host;
  const { rule, question } = link.page.describe(run.setup);
  const { until } = link.display;
  const activity = mainActivity(link.display);
  const isAlone = host.mode === 'pupil';
  return (
    <div ref={ref} className={styles.heading}>
      <h1 className={isAlone ? 'unseen' : undefined}>{link.page.title()}</h1>
      {/* Guess asks its question on the stage. */}
      <p>{sentences(rule, activity !== 'guess' && question)}</p>
      {!isAlone && (
        <nav aria-label={t('Activities')}>
          {MAIN_ACTIVITIES.map(([id, name]) => (
            <HostLink key={id} to={openActivity(link, id)} aria-current={id === activity && 'page'}>
              {name()}
            </HostLink>
          ))}
        </nav>
      )}
      {until < run.lastStep && (
        <p className={styles.until}>
          <span>{`${t('This link ends at step {step, number}.', { step: until })} `}</span>
          {!isAlone && (
            <Button look="chip" onClick={() => host.open(withDisplay(link, { until: Infinity }))}>
              {t('Play to the end')}
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
