import { type ReactNode, useState } from 'react';
import type { Solved } from '../../player/usePlayer';
import { Lazy, lazyModule } from '../../ui/Lazy';
import { TeacherTools } from '../tools/TeacherTools';

/** Fetches Code's script and the puzzle's assignment side by side. */
export function LazyCodeScreen(solved: Solved): ReactNode {
  const [code] = useState(() =>
    lazyModule(() => Promise.all([import('./CodeScreen'), solved.panel.puzzle.loadAssignment()])),
  );
  return (
    <Lazy module={code} meanwhile={<TeacherTools host={solved.host} />}>
      {([{ CodeScreen }, { assignment }]) => <CodeScreen {...solved} assignment={assignment} />}
    </Lazy>
  );
}
