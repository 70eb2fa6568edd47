// Converts between a slide and the page on which it is changed. The slide's last step (`until`) and
// what it shows (`beside`) are set in the lesson editor, so the page opens without them.
import { type Link, withDisplay, writeLink } from '../../core/links/link';
import { isPuzzleLink } from '../../core/links/routes';
import { showsPicture, type Snapshot } from '../../player/snapshot';
import { outgoing } from '../outgoing';

/** The link that a slide stores. Its mode and language come from the lesson that plays it. */
export const slideLink = (link: Link): string =>
  writeLink(withDisplay(outgoing(link), { mode: 'page', locale: 'auto' }));

export const pageOfSlide = (slide: Link): Link =>
  isPuzzleLink(slide)
    ? withDisplay(slide, { until: Infinity, beside: 'none' })
    : withDisplay(slide, { beside: 'none' });

/**
 * The slide after its page was changed. Whatever the page left as it was `opened` is taken from the
 * slide as it is `now`, since another tab may have changed that.
 */
export function slideOfPage(page: Link, opened: Link, now: Link): Link {
  if (!isPuzzleLink(page) || !isPuzzleLink(opened) || !isPuzzleLink(now) || page.page !== now.page)
    return page.page === now.page ? withDisplay(page, { beside: now.display.beside }) : page;

  const keptActivity = page.display.activity === opened.display.activity;
  const keptTab = page.display.view === opened.display.view;
  const { until, beside, activity } = now.display;
  const { step } = page.display;
  // If the teacher stepped up to the slide's end or past it, the slide now plays to the run's end.
  const keepsEnd = until > step || (until === step && step === opened.display.step);
  return withDisplay(page, {
    ...(keptActivity && { activity }),
    ...(keptTab && { beside }),
    until: keepsEnd ? until : Infinity,
  });
}

/** If the teacher is looking at a picture's tab, the slide shows that picture. */
export const asSlide = (page: Link, snapshot?: Snapshot): Link =>
  snapshot && showsPicture(snapshot) ? withDisplay(page, { beside: 'picture' }) : page;
