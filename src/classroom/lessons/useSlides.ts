import { useState } from 'react';
import { changeSetup } from '../../core/change';
import { type Link, readLink, withDisplay } from '../../core/link';
import { policyOf } from '../../core/policy';
import type { Host } from '../../player/host';
import { useKeys } from '../../ui/useKeys';
import type { Slide } from './lesson';

export interface Slides {
  /** From 1. */
  number: number;
  host: Host;
  turn: (by: 1 | -1) => void;
}

interface Shown {
  slide: Slide;
  link: Link;
  firstStep: number;
}

function opening(slide: Slide, speed = 1, atItsEnd = false): Shown {
  const { link } = readLink(slide.link);
  const firstStep = link.display.step;
  return {
    slide,
    firstStep,
    link: withDisplay(link, { speed, step: atItsEnd ? Infinity : firstStep }),
  };
}

/** Hosts a lesson's current slide. The address holds only the lesson and the slide's number. */
export function useSlides(slides: Slide[], lesson: Host): Slides {
  const number = Math.min(Number(lesson.link.setup.slide), slides.length);
  const [shown, setShown] = useState(() => opening(slides[number - 1]));
  if (shown.slide !== slides[number - 1]) setShown(opening(slides[number - 1]));
  const { link, firstStep } = shown;

  function turn(by: 1 | -1, toItsEnd = false): void {
    const turned = changeSetup(lesson.link, { slide: number + by });
    if (!turned.ok || number + by > slides.length) return;
    setShown(opening(slides[number - 1 + by], link.display.speed, toItsEnd));
    lesson.update(() => turned.value);
  }

  // The transport gets these keys while the slide has steps left.
  const [forward, back] = [(): void => turn(1), (): void => turn(-1, true)];
  useKeys({ ArrowRight: forward, PageDown: forward, ArrowLeft: back, PageUp: back }, 'around');

  const host: Host = {
    link,
    faults: [],
    typed: {},
    policy: policyOf(link, lesson.policy),
    slide: { firstStep },
    update: (change) => setShown((now) => ({ ...now, link: change(now.link) })),
    open: (next) => setShown((now) => ({ ...now, link: next, firstStep: 0 })),
  };
  return { number, host, turn };
}
