import type { ReactNode } from 'react';
import type { Host } from '../../player/host';
import { PageFrame } from '../../ui/PageFrame';
import { LessonCards } from './Cards';

export const LessonList = ({ host }: { host: Host }): ReactNode => (
  <PageFrame
    title="Lessons"
    intro="Each leads from a question to an insight. Play a slide’s steps, then turn to the next. A clicker or the → key does both."
  >
    <LessonCards host={host} />
  </PageFrame>
);
