import { mainActivity, openActivity } from './activity';
import { withoutTemporary } from './change';
import { lessonPage } from './lessonPage';
import { type Link, type PuzzleLink, withDisplay, writeLink } from './link';
import { readLink } from './readLink';
import { isLinkTo, isPuzzleLink } from './routes';

/** Whether a slide has a program on it: its own, or the solution beside the stage. */
export const showsProgram = (slide: Link): slide is PuzzleLink =>
  isPuzzleLink(slide) && (slide.display.program !== undefined || slide.display.beside === 'code');

/** Code becomes homework, which offers no solution. Any other link stays as it is. */
export const asHomework = <L extends Link>(link: L): L =>
  isPuzzleLink(link) && link.display.activity === 'code'
    ? { ...link, display: { ...link.display, activity: 'homework' } }
    : link;

/** The link's steps go too, if they counted the lines of its program. */
const withoutProgram = (link: PuzzleLink): PuzzleLink =>
  withDisplay(link, {
    beside: 'none',
    ...(link.display.program !== undefined && { program: undefined, step: 0, until: Infinity }),
  });

function slideWithoutProgram(text: string): string {
  const { link } = readLink(text);
  return showsProgram(link) ? writeLink(asHomework(withoutProgram(link))).slice('#/'.length) : text;
}

function withoutPrograms(link: Link): Link {
  if (isPuzzleLink(link)) return withoutProgram(link);
  if (!isLinkTo(link, lessonPage)) return link;
  return { ...link, setup: { ...link.setup, show: link.setup.show.map(slideWithoutProgram) } };
}

function withoutAnswer(link: PuzzleLink): Link {
  const { activity, mode, program } = link.display;
  // Present holds back the result of Watch, so the class gets it as a question.
  if (activity === 'guess' || (activity === 'watch' && mode === 'present'))
    return withDisplay(openActivity(link, 'guess'), { step: 0, until: Infinity });
  if (mainActivity(link.display) !== 'code') return link;
  const task = asHomework({ ...link, setup: withoutTemporary(link) });
  return program === undefined ? withDisplay(task, { step: 0 }) : task;
}

/**
 * The link to hand to pupils: its activity or lesson alone. Any program may be a solution, so
 * programs are left out of it, and of its slides, unless the teacher asks to keep them.
 */
export function forPupils(shown: Link, { keepsPrograms = false } = {}): Link {
  const link = keepsPrograms ? shown : withoutPrograms(shown);
  const asked = isPuzzleLink(link) ? withoutAnswer(link) : link;
  return withDisplay(asked, { mode: 'pupil', beside: 'none' });
}
