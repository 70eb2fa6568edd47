// Share, the QR code, a lesson's slide and its As menu all hand on what `outgoing` returns.
import { hidesAnswer, withActivity } from '../core/links/activity';
import { type LessonLink, lessonPage } from '../core/links/lessonPage';
import { type Link, type PuzzleLink, withDisplay } from '../core/links/link';
import { isLinkTo, isPuzzleLink } from '../core/links/routes';
import { lessonOf } from './lessons/catalog';
import { openSlide, linkedStepOf } from './lessons/slideshow';

function outgoingPuzzle(shown: PuzzleLink): PuzzleLink {
  // How the teacher prints is no concern of a pupil's.
  const link = withDisplay(withActivity(shown, shown.display.activity), {
    sheet: 'auto',
    versions: 1,
    print: 'both',
  });
  const { page, setup, display } = link;
  // With a program, the step is a line of that program, and not a move of the puzzle.
  if (display.program !== undefined) return link;
  const lastStep = page.countSteps(setup);
  if (display.step < lastStep) return link;
  return withDisplay(link, { step: hidesAnswer(display) ? 0 : lastStep });
}

function outgoingLesson(link: LessonLink): LessonLink {
  const slides = lessonOf(link.setup)?.slides;
  if (!slides) return link;
  const show = openSlide(slides, link.setup.slide, link.display.step);
  const step = linkedStepOf({ ...show, link: show.link && outgoing(show.link) });
  return withDisplay(link, { step });
}

/** What a link becomes when it leaves the page. One that asks a question never opens on its answer. */
export function outgoing(link: Link): Link {
  if (isLinkTo(link, lessonPage)) return outgoingLesson(link);
  return isPuzzleLink(link) ? outgoingPuzzle(link) : link;
}

/** Like `outgoing`, but from the very start: step 0, and a lesson's first slide. */
export function outgoingFromStart(link: Link): Link {
  if (isLinkTo(link, lessonPage))
    return withDisplay({ ...link, setup: { ...link.setup, slide: 1 } }, { step: 0 });
  return isPuzzleLink(link) ? withDisplay(outgoingPuzzle(link), { step: 0 }) : link;
}
