import { useEffect, useState } from 'react';
import { changeSetup } from '../../core/links/change';
import { type Link, withDisplay } from '../../core/links/link';
import type { Values } from '../../core/setups/param';
import { ok, type Parsed } from '../../core/parsed';
import { policyOf } from '../../core/links/policy';
import type { Host } from '../../player/host';
import { useKeys } from '../../ui/useKeys';
import { readSlide, type Slide } from './lesson';

export interface Slides {
  /** From 1. */
  number: number;
  host: Parsed<Host>;
  turn: (by: 1 | -1) => void;
}

interface Shown {
  /** The lesson's set-up, which is new whenever the slide is. */
  turnedTo: Values;
  opening: Parsed<Link>;
  /** The slide's link, once it has left its opening. */
  link?: Link;
}

function open(turnedTo: Values, slide: Slide, change: (link: Link) => Link): Shown {
  const opening = readSlide(slide);
  return { turnedTo, opening, link: opening.ok ? change(opening.value) : undefined };
}

/** Hosts a lesson's current slide. The lesson's link holds the slide's number and its step. */
export function useSlides(slides: Slide[], lesson: Host): Slides {
  const { setup, display } = lesson.link;
  const number = Math.min(Number(setup.slide), slides.length);
  const asLinked = (): Shown =>
    open(setup, slides[number - 1], (link) =>
      withDisplay(link, { step: display.step || link.display.step }),
    );
  const [shown, setShown] = useState(asLinked);
  if (shown.turnedTo !== setup) setShown(asLinked());
  const { opening, link } = shown;

  // A record deck that was opened on the slide is no part of the lesson, and nor is its step.
  const own = opening.ok && link?.setup === opening.value.setup;
  const firstStep = own ? opening.value.display.step : 0;
  const place = own && link.display.step !== firstStep ? link.display.step : 0;
  const { update } = lesson;
  const unwritten = Number.isFinite(place) && place !== display.step;
  useEffect(() => {
    if (unwritten) update((current) => withDisplay(current, { step: place }));
  }, [unwritten, place, update]);

  function turn(by: 1 | -1, toItsEnd = false): void {
    const turned = changeSetup(lesson.link, { slide: number + by });
    if (!turned.ok || number + by > slides.length) return;
    const arrive = (next: Link): Link => {
      const { step, until, predict, speed } = next.display;
      return withDisplay(next, {
        step: toItsEnd && !predict ? until : step,
        speed: speed === 1 ? (link?.display.speed ?? 1) : speed,
      });
    };
    setShown(open(turned.value.setup, slides[number - 1 + by], arrive));
    update(() => turned.value);
  }

  // The transport gets these keys while the slide has steps left.
  const [forward, back] = [(): void => turn(1), (): void => turn(-1, true)];
  useKeys({ ArrowRight: forward, PageDown: forward, ArrowLeft: back, PageUp: back }, 'around');

  if (!opening.ok) return { number, turn, host: opening };
  const current = link ?? opening.value;
  const host: Host = {
    link: current,
    faults: [],
    typed: {},
    policy: policyOf(current, lesson.policy),
    slide: { firstStep },
    update: (change) => setShown((now) => ({ ...now, link: now.link && change(now.link) })),
    open: (next) => setShown((now) => ({ ...now, link: next })),
  };
  return { number, turn, host: ok(host) };
}
