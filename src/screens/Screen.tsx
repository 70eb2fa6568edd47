import type { ReactNode } from 'react';
import { PresenterBar } from '../classroom/present/PresenterBar';
import { searchPage } from '../core/links/routes';
import type { Host } from '../player/host';
import { Boundary } from '../ui/Boundary';
import { Lazy, onDemand } from '../ui/Lazy';
import { panels } from './panels';
import { PuzzleScreen } from './PuzzleScreen';

const SearchPage = onDemand(async () => (await import('../panels/search/SearchPage')).SearchPage);

/** A puzzle or the search: whatever can stand on a page or on a slide. A crash stays inside. */
export function Screen({ host }: { host: Host }): ReactNode {
  const { page, setup } = host.link;
  return (
    <Boundary key={page.id} resetOn={setup}>
      {page === searchPage ? (
        <>
          {host.policy.presenting && <PresenterBar host={host} lead={<p>{page.title}</p>} />}
          <SearchPage host={host} />
        </>
      ) : (
        <Lazy part={panels[page.id]}>
          {({ panel }) => <PuzzleScreen panel={panel} host={host} />}
        </Lazy>
      )}
    </Boundary>
  );
}
