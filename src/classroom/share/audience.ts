import { editorLanguageOf, mainActivity } from '../../core/links/activity';
import type { Link } from '../../core/links/link';
import { isOneLesson, isPuzzleLink } from '../../core/links/routes';
import type { Starter } from '../../core/programs/starters';

/** Share's three choices, each named by the mode that its link opens in. */
export type Audience = 'pupil' | 'page' | 'embed';

/** What is in Code's editor: one of the starters, or the viewer's own program. */
export type ProgramKind = Starter['kind'] | 'own';

export async function programKindOf(link: Link): Promise<ProgramKind> {
  if (!isPuzzleLink(link)) return 'empty';
  const { page, setup, display } = link;
  const { program, problem } = display;
  const language = editorLanguageOf(display);
  if (program === undefined || !language) return 'empty';
  const { assignment } = await page.loadAssignment();
  const starters = assignment.starters({ setup, problem }, language);
  return starters.find(({ source }) => source.trim() === program.trim())?.kind ?? 'own';
}

export const suitsPupils = (link: Link): boolean => isPuzzleLink(link) || isOneLesson(link);

/** A question goes to pupils, and so does whatever a class is being shown. */
export function likelyAudience(link: Link, program: ProgramKind): Audience {
  const isQuestion =
    isPuzzleLink(link) && mainActivity(link.display) !== 'watch' && program !== 'own';
  const isPresented = link.display.mode === 'present' && suitsPupils(link);
  return isQuestion || isPresented ? 'pupil' : 'page';
}
