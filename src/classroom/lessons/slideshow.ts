import { mainActivity } from '../../core/links/activity';
import { type Link, withDisplay } from '../../core/links/link';
import { isPuzzleLink } from '../../core/links/routes';
import type { Parsed } from '../../core/parsed';
import type { Language } from '../../core/puzzles/solution';
import type { Values } from '../../core/setups/param';
import { readSlide, type Slide } from './lesson';

/** A lesson in play. */
export interface Slideshow {
  /** From 1. */
  number: number;
  /** The slide's link as the lesson has it, and as it is now. */
  opening: Parsed<Link>;
  link?: Link;
  /** The set-up that is on the screen. Until that is the link's, the slide is loading. */
  ready?: Values;
}

export type SlideshowAction =
  /** The buttons, which always turn the slide. */
  | { type: 'turn'; by: 1 | -1 }
  /** An arrow key or clicker press that the slide did not handle, as at its last step. */
  | { type: 'press'; by: 1 | -1 }
  | { type: 'ready'; setup: Values }
  | { type: 'change'; change: (link: Link) => Link };

/** Opens a slide at `step`, where 0 stands for its own first step. Past the last slide is the last. */
export function openSlide(slides: Slide[], asked: number, step = 0): Slideshow {
  const number = Math.min(asked, slides.length);
  const opening = readSlide(slides[number - 1]);
  const link = opening.ok ? opening.value : undefined;
  return {
    number,
    opening,
    link: link && isPuzzleLink(link) && step > 0 ? withDisplay(link, { step }) : link,
  };
}

/** The step before which ← turns to the previous slide. It is 0 if the set-up was changed. */
export function firstStepOf({ opening, link }: Slideshow): number {
  const isOwn = opening.ok && opening.value.setup === link?.setup;
  return isOwn && isPuzzleLink(opening.value) ? opening.value.display.step : 0;
}

/** The step for the lesson's own link, where 0 stands for the slide's first. */
export function linkedStepOf(show: Slideshow): number {
  const { opening, link } = show;
  if (!link || !isPuzzleLink(link) || !opening.ok || opening.value.setup !== link.setup) return 0;
  return link.display.step === firstStepOf(show) ? 0 : link.display.step;
}

/** The language of the slide's program, if the viewer has changed it. */
export function chosenLanguageOf({ opening, link }: Slideshow): Language | undefined {
  if (!link || !isPuzzleLink(link) || !opening.ok || !isPuzzleLink(opening.value)) return undefined;
  return link.display.lang === opening.value.display.lang ? undefined : link.display.lang;
}

function turn(show: Slideshow, slides: Slide[], by: number, toItsEnd: boolean): Slideshow {
  if (!slides[show.number - 1 + by]) return show;
  const next = openSlide(slides, show.number + by);
  if (!next.link || !isPuzzleLink(next.link)) return next;
  const { display } = next.link;
  const chosenSpeed = show.link && isPuzzleLink(show.link) ? show.link.display.speed : 1;
  // The end of a slide that asks a question is its answer.
  const atEnd = toItsEnd && mainActivity(display) !== 'guess';
  const link = withDisplay(next.link, {
    step: atEnd ? Math.min(display.until, Number.MAX_SAFE_INTEGER) : display.step,
    speed: display.speed === 1 ? chosenSpeed : display.speed,
  });
  return { ...next, link };
}

/** While a slide loads, its end is unknown. A press then makes a step, and never skips the slide. */
function pressWhileLoading(show: Slideshow, link: Link, slides: Slide[], by: number): Slideshow {
  const steps =
    isPuzzleLink(link) && link.display.activity !== 'everyMove' && !link.display.program;
  if (by < 0 && (!steps || link.display.step <= firstStepOf(show)))
    return turn(show, slides, by, true);
  if (!steps) return show;
  const { step, until } = link.display;
  return { ...show, link: withDisplay(link, { step: Math.min(step + by, until) }) };
}

export function slideshowReducer(
  show: Slideshow,
  action: SlideshowAction,
  slides: Slide[],
): Slideshow {
  const { link, ready } = show;
  switch (action.type) {
    case 'ready':
      return { ...show, ready: action.setup };
    case 'change':
      return { ...show, link: link && action.change(link) };
    case 'turn':
      return turn(show, slides, action.by, false);
    case 'press':
      return link && link.setup !== ready
        ? pressWhileLoading(show, link, slides, action.by)
        : turn(show, slides, action.by, action.by < 0);
  }
}
