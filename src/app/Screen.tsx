import type { ReactNode } from 'react';
import { PageScreen } from '../classroom/PageScreen';
import { PuzzleScreen } from '../classroom/PuzzleScreen';
import type { Slide } from '../classroom/lessons/catalog';
import { lessonPage, searchPage } from '../core/routes';
import type { Address } from '../player/address';
import { Boundary } from '../ui/Boundary';
import { Lazy, part } from '../ui/Lazy';
import { panels } from './panels';

const search = part(() => import('../panels/search/SearchPage'));
const lessons = part(() => import('../classroom/lessons/Lessons'));

interface ScreenProps {
  address: Address;
  /** Set when the address is that of a lesson's slide. */
  slide?: Slide;
}

function choose({ address, slide }: ScreenProps): ReactNode {
  const { page } = address.link;
  if (page === searchPage) {
    return (
      <PageScreen address={address}>
        <Lazy part={search}>
          {({ SearchPage }) => <SearchPage address={address} beside={slide?.beside} />}
        </Lazy>
      </PageScreen>
    );
  }
  if (page === lessonPage) {
    return (
      <Lazy part={lessons}>{({ Lessons }) => <Lessons address={address} Screen={Screen} />}</Lazy>
    );
  }
  return (
    <Lazy part={panels[page.id]}>
      {({ panel }) => <PuzzleScreen panel={panel} address={address} beside={slide?.beside} />}
    </Lazy>
  );
}

/** Whatever a link shows. A crash stays inside, and the next set-up gets a fresh try. */
export function Screen(props: ScreenProps): ReactNode {
  const { page, setup } = props.address.link;
  return (
    <Boundary key={page.id} resetOn={setup}>
      {choose(props)}
    </Boundary>
  );
}
