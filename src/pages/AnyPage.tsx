import type { ReactNode } from 'react';
import { lessonPage } from '../core/links/lessonPage';
import { fitsSlide, frontPage, guidePage, proofPage } from '../core/links/routes';
import { isHostOf, type Host } from '../player/host';
import { Boundary } from '../ui/Boundary';
import { lazyComponent } from '../ui/Lazy';
import { FrontPage } from './front/FrontPage';
import { GuidePage } from './guide/GuidePage';
import { LessonScreen } from './lessons/LessonScreen';
import { Screen } from './Screen';

const ProofPage = lazyComponent(async () => (await import('./proof/ProofPage')).ProofPage);

/** The page that a link opens. */
export function AnyPage({ host }: { host: Host }): ReactNode {
  if (fitsSlide(host.link)) return <Screen host={host} />;
  return (
    <Boundary resetOn={host.link.setup}>
      {isHostOf(host, lessonPage) && <LessonScreen host={host} />}
      {host.link.page === guidePage && <GuidePage />}
      {host.link.page === proofPage && <ProofPage />}
      {host.link.page === frontPage && <FrontPage />}
    </Boundary>
  );
}
