import type { ReactNode } from 'react';
import { TitleBar } from '../classroom/present/PresenterBar';
import { searchPage } from '../core/links/routes';
import { isHostOf, isPuzzleHost, type Host } from '../player/host';
import { Boundary } from '../ui/Boundary';
import { lazyComponent } from '../ui/Lazy';
import { PuzzleScreen } from './puzzle/PuzzleScreen';
import { TeacherTools } from './tools/TeacherTools';

const SearchPage = lazyComponent(async () => (await import('./search/SearchPage')).SearchPage);

/** A puzzle or the search: whatever can stand on a page or on a slide. A crash stays inside. */
export function Screen({ host }: { host: Host }): ReactNode {
  const { page, setup } = host.link;
  return (
    <Boundary key={page.id} resetOn={setup}>
      {isPuzzleHost(host) && <PuzzleScreen host={host} />}
      {isHostOf(host, searchPage) && (
        <>
          {host.mode === 'present' && <TitleBar host={host} />}
          <TeacherTools host={host} />
          <SearchPage host={host} />
        </>
      )}
    </Boundary>
  );
}
