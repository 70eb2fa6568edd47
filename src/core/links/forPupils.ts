import { mainActivity, withActivity } from './activity';
import { type Link, type PuzzleLink, withDisplay } from './link';
import { isPuzzleLink } from './routes';

function withoutAnswer(link: PuzzleLink): PuzzleLink {
  const { activity, mode, program } = link.display;
  // Present holds back the result of Watch, so the class gets it as a question.
  if (activity === 'guess' || (activity === 'watch' && mode === 'present'))
    return withDisplay(withActivity(link, 'guess'), { step: 0 });
  if (mainActivity(link.display) !== 'code') return link;
  return withDisplay(link, {
    activity: 'homework',
    program: undefined,
    step: 0,
    ...(program !== undefined && { until: Infinity }),
  });
}

/** The link to hand to pupils: its activity alone, with no result or program in it. */
export const forPupils = (link: Link): Link =>
  withDisplay(isPuzzleLink(link) ? withoutAnswer(link) : link, { mode: 'pupil', beside: 'none' });
