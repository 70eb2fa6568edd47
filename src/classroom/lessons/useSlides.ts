import { useEffect, useState } from 'react';
import { trySetup } from '../../core/links/change';
import { asHomework } from '../../core/links/forPupils';
import type { LessonLink, LessonSetup } from '../../core/links/lessonPage';
import { withDisplay } from '../../core/links/link';
import { fail, ok, type Parsed } from '../../core/parsed';
import type { Host } from '../../player/host';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { readSlide, type Slide } from './lesson';
import {
  chosenLanguageOf,
  slideshowReducer,
  firstStepOf,
  openSlide,
  linkedStepOf,
  type Slideshow,
  type SlideshowAction,
} from './slideshow';

export interface Slides {
  /** From 1. */
  number: number;
  host: Parsed<Host>;
  turn: (by: 1 | -1) => void;
}

/** The lesson's set-up is kept beside the show, to notice when the address changes from outside. */
type State = { setup: LessonSetup; show: Slideshow };

function problemOf(slide: Slide): string {
  const read = readSlide(slide);
  return read.ok ? '' : read.error;
}

/** Hosts a lesson's current slide. The lesson's link holds the slide's number and its step. */
export function useSlides(slides: Slide[], lesson: Host<LessonLink>): Slides {
  const { setup, display } = lesson.link;
  const asLinked = (): State => ({ setup, show: openSlide(slides, setup.slide, display.step) });
  const [stored, setState] = useState(asLinked);
  const state = stored.setup === setup ? stored : asLinked();
  if (state !== stored) setState(state);
  const { show } = state;
  const { number, link } = show;

  const place = linkedStepOf(show);
  const { update } = lesson;
  useEffect(() => {
    if (place !== display.step) update((now) => withDisplay(now, { step: place }));
  }, [place, display.step, update]);

  // A language that is chosen on a slide holds for the whole of a built-in lesson.
  const lang = setup.id === 'none' ? undefined : chosenLanguageOf(show);
  useEffect(() => {
    if (lang) update((now) => trySetup(now, { lang }));
  }, [lang, update]);

  function dispatch(action: SlideshowAction): void {
    if (action.type === 'ready' || action.type === 'change')
      return setState((now) => ({ ...now, show: slideshowReducer(now.show, action, slides) }));
    // Reduce once, outside setState, so that the screen and the link get the same slide.
    const next = slideshowReducer(show, action, slides);
    if (next.number === number) return setState({ setup, show: next });
    const turned = withDisplay(trySetup(lesson.link, { slide: next.number }), {
      step: linkedStepOf(next),
    });
    setState({ setup: turned.setup, show: next });
    update(() => turned);
  }

  const press = (by: 1 | -1) => (): void => dispatch({ type: 'press', by });
  useKeys(clickerKeys(press(-1), press(1)), 'lesson');

  const turn = (by: 1 | -1): void => dispatch({ type: 'turn', by });
  if (!link) return { number, turn, host: fail(problemOf(slides[number - 1])) };
  const host: Host = {
    link: lesson.mode === 'pupil' ? asHomework(link) : link,
    faults: [],
    typed: {},
    mode: 'embed',
    saves: lesson.saves,
    slide: {
      lesson,
      firstStep: firstStepOf(show),
      onReady: (shown) => dispatch({ type: 'ready', setup: shown }),
    },
    update: (change) => dispatch({ type: 'change', change }),
    open: (next) => dispatch({ type: 'change', change: () => next }),
    onward: (next) => next,
  };
  return { number, turn, host: ok(host) };
}
