import type { ReactNode } from 'react';
import { searchPage } from '../core/links/routes';
import { panels } from '../panels/registry';
import { holds, holdsPuzzle, type Host } from '../player/host';
import { Boundary } from '../ui/Boundary';
import { Lazy, lazyComponent } from '../ui/Lazy';
import { PuzzleScreen } from './puzzle/PuzzleScreen';

const SearchPage = lazyComponent(async () => (await import('./search/SearchPage')).SearchPage);
const TitleBar = lazyComponent(
  async () => (await import('../classroom/present/PresenterBar')).TitleBar,
);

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
