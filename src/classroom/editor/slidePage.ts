// A slide's end, and what stands beside its stage, are the slide's own. Its page has the rest.
import { type Link, withDisplay } from '../../core/links/link';
import { writeLink } from '../../core/links/link.ts';
import { isPuzzleLink } from '../../core/links/routes';
import { showsPicture, type Snapshot } from '../../player/snapshot';
import { outgoing } from '../outgoing';

/** What a slide keeps of a link. It has no mode or language of its own. */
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
  // A slide of a single step keeps its end only if it was not moved there.
  const keepsEnd = until > step || (until === step && step === opened.display.step);
  return withDisplay(page, {
    ...(keptActivity && { activity }),
    ...(keptTab && { beside }),
    until: keepsEnd ? until : Infinity,
  });
}

/** A page as a slide that shows what the teacher is looking at. */
export const asSlide = (page: Link, snapshot?: Snapshot): Link =>
  snapshot && showsPicture(snapshot) ? withDisplay(page, { beside: 'picture' }) : page;
