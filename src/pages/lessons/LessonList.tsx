import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Host } from '../../player/host';
import { PageFrame } from '../../ui/PageFrame';
import { LessonCards } from './Cards';

export const LessonList = ({ host }: { host: Host }): ReactNode => (
  <PageFrame
    title={t('Lessons')}
    intro={t(
      'Play a slide’s steps, then turn to the next slide. A clicker or the → key does both.',
    )}
  >
    <LessonCards host={host} />
  </PageFrame>
);
