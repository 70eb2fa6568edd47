import type { ReactNode } from 'react';
import { searchPage } from '../core/links/routes';
import { holds, holdsPuzzle, type Host } from '../player/host';
import { Boundary } from '../ui/Boundary';
import { Lazy, onDemand } from '../ui/Lazy';
import { panels } from './panels';
import { PuzzleScreen } from './puzzle/PuzzleScreen';

const SearchPage = onDemand(async () => (await import('../panels/search/SearchPage')).SearchPage);
const TitleBar = onDemand(async () => (await import('../classroom/present/PresenterBar')).TitleBar);

/** A puzzle or the search: whatever can stand on a page or on a slide. A crash stays inside. */
export function Screen({ host }: { host: Host }): ReactNode {
  const { page, setup } = host.link;
  return (
    <Boundary key={page.id} resetOn={setup}>
      {holdsPuzzle(host) && (
        <Lazy part={panels[page.id]}>
          {({ panel }) => <PuzzleScreen panel={panel} host={host} />}
        </Lazy>
      )}
      {holds(host, searchPage) && (
        <>
          {host.mode === 'present' && <TitleBar host={host} />}
          <SearchPage host={host} />
        </>
      )}
    </Boundary>
  );
}
