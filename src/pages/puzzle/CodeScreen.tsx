import type { ReactNode } from 'react';
import { CodePage } from '../../activities/code/CodePage';
import { useWorkbench } from '../../activities/code/useWorkbench';
import { Printable } from '../../classroom/print/Printable';
import { fillsWindow } from '../../core/links/display';
import type { Assignment } from '../../core/programs/assignment';
import type { Solved } from '../../player/usePlayer';
import { TeacherTools } from '../tools/TeacherTools';
import { WindowHeading } from './WindowHeading';

/** Code, in which the stage plays a learner's program once it has run. */
export function CodeScreen({
  assignment,
  ...solved
}: Solved & { assignment: Assignment }): ReactNode {
  const workbench = useWorkbench(solved, assignment);
  const { host } = solved;
  // Whatever leaves the page takes the editor's program along.
  const shown = { ...workbench.player, link: workbench.linkWithProgram };
  return (
    <>
      {fillsWindow(host.mode) && <WindowHeading player={shown} beside="none" />}
      <CodePage {...workbench} />
      <TeacherTools host={host} snapshot={shown} />
      {!host.slide && <Printable snapshot={shown} />}
    </>
  );
}
