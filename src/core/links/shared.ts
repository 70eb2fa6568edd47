import { t } from '../messages/t';
import { activityOf, NO_PROGRAM } from './activity';
import { lessonPage } from './lessonPage';
import { type Link, withDisplay } from './link';
import { isLinkTo, isPuzzleLink } from './routes';

/** What Share can hand on: a link from its start and, unless that is the same, from here. */
export interface Shareable {
  start: Link;
  here?: { link: Link; label: string; preferred: boolean };
}

/** `lastStep` is that of the puzzle on the screen. */
export function shareable(link: Link, lastStep = Infinity): Shareable {
  if (isLinkTo(link, lessonPage)) {
    const { slide } = link.setup;
    const start = withDisplay({ ...link, setup: { ...link.setup, slide: 1 } }, { step: 0 });
    if (slide === 1 && link.display.step === 0) return { start };
    const label = slide > 1 ? t('Start at slide {slide}', { slide }) : t('Start at this step');
    return { start, here: { link, label, preferred: false } };
  }
  if (!isPuzzleLink(link)) return { start: link };

  const step = Math.min(link.display.step, lastStep);
  // How the teacher prints is no concern of a pupil's.
  const here = withDisplay(link, {
    step,
    versions: 1,
    print: 'both',
    ...(activityOf(link.display) !== 'code' && NO_PROGRAM),
  });
  const start = withDisplay(here, { step: 0 });
  const { hide, predict } = link.display;
  const onAnswer = step === lastStep && (hide || predict);
  // With no move left to ask about, an exercise would start from the beginning anyway.
  if (step === 0 || (onAnswer && predict)) return { start };
  const label = t('Start at step {step, number}', { step });
  return { start, here: { link: here, label, preferred: !onAnswer } };
}
