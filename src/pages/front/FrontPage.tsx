import { clsx } from 'clsx';
import { useReducedMotion } from 'framer-motion';
import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import { guidePage, puzzles, searchPage } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { PANELS } from '../../panels/registry';
import { HostLink } from '../../player/HostLink';
import { Button } from '../../ui/Button';
import { Card, LessonCards } from '../lessons/Cards';
import styles from './FrontPage.module.css';
import { PuzzleCard } from './PuzzleCard';
import tiles from './tiles.module.css';

const SEARCH_COVER = makeLink(searchPage, { n: 9 });

export function FrontPage(): ReactNode {
  const still = useReducedMotion();
  const [paused, setPaused] = useState(false);

  return (
    <div className={styles.front}>
      <div className={styles.top}>
        <h1>{t('Three card puzzles, one move at a time')}</h1>
        <p>
          {t(
            'Guess how each ends, watch why, or run your own program on the cards. Free, with no account.',
          )}
        </p>
        {!still && (
          <Button
            look="bare"
            icon={paused ? Play : Pause}
            iconOnly
            onClick={() => setPaused(!paused)}
          >
            {paused ? t('Play') : t('Pause')}
          </Button>
        )}
      </div>
      <ul className={clsx(tiles.tiles, styles.puzzles)}>
        {puzzles.map(({ id }, index) => (
          <PuzzleCard
            key={id}
            panel={PANELS[id]}
            playing={!paused && !still}
            phase={index / puzzles.length}
          />
        ))}
      </ul>

      <section aria-labelledby="teach" className={styles.teach}>
        <div>
          <h2 id="teach">{t('Teach with it')}</h2>
          <p>
            {t(
              'Ready lessons for a projector, worksheets with keys, and your own lesson in one link.',
            )}
          </p>
          <HostLink to={makeLink(guidePage)}>{t('Guide for teachers')}</HostLink>
          <HostLink to={makeLink(lessonPage)}>{t('All lessons')}</HostLink>
        </div>
        <LessonCards>
          <Card
            to={makeLink(searchPage)}
            cover={SEARCH_COVER}
            title={t('Record decks')}
            text={t('Which color deck takes longest to repeat? Search them all, on this device.')}
          />
        </LessonCards>
      </section>
    </div>
  );
}
