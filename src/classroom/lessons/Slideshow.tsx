import { ArrowLeft, ArrowRight } from 'lucide-react';
import { type ComponentType, type ReactNode, useMemo, useState } from 'react';
import { type Link, readLink, withDisplay, withSetup } from '../../core/link';
import { puzzleOf } from '../../core/routes';
import type { Address } from '../../player/address';
import { Button } from '../../ui/Button';
import { Alert } from '../../ui/layout';
import { useKeys } from '../../ui/useKeys';
import { PresenterExits } from '../present/PresenterBar';
import type { Lesson, Slide } from './catalog';
import styles from './Slideshow.module.css';

export type SlideScreen = ComponentType<{ address: Address; slide: Slide }>;

const openingOf = (slide: Slide): Link => withDisplay(readLink(slide.link).link, { mode: 'embed' });

/** Lessons use small set-ups, so solving one again here costs nothing. */
const lastStepOf = ({ page, setup }: Link): number => puzzleOf(page)?.solve(setup).lastStep ?? 0;

interface SlideshowProps {
  lesson: Lesson;
  address: Address;
  Screen: SlideScreen;
}

export function Slideshow({
  lesson: { title, slides },
  address,
  Screen,
}: SlideshowProps): ReactNode {
  const asked = Number(address.link.setup.slide);
  const number = Math.min(asked, slides.length);
  const slide = slides[number - 1];
  const opening = useMemo(() => openingOf(slide), [slide]);

  // A slide's own link, with its step, lives here. The address holds only the lesson and the slide.
  const [shown, setShown] = useState({ slide, link: opening });
  if (shown.slide !== slide) setShown({ slide, link: opening });
  const { link } = shown;
  const update: Address['update'] = (change) =>
    setShown((now) => ({ ...now, link: change(now.link) }));

  function turn(by: 1 | -1, toItsEnd = false): void {
    const target = slides[number - 1 + by];
    if (!target) return;
    const start = openingOf(target);
    setShown({
      slide: target,
      link: toItsEnd ? withDisplay(start, { step: lastStepOf(start) }) : start,
    });
    address.update((lessonLink) =>
      withSetup(lessonLink, { ...lessonLink.setup, slide: number + by }),
    );
  }

  // The transport gets these keys while the slide has steps left, and the lesson takes them after.
  const forward = link.display.step >= lastStepOf(link) ? () => turn(1) : undefined;
  const back = link.display.step <= opening.display.step ? () => turn(-1, true) : undefined;
  useKeys(
    { ArrowRight: forward, PageDown: forward, ArrowLeft: back, PageUp: back },
    { first: true },
  );

  return (
    <div className={styles.slideshow}>
      <div className={styles.top}>
        <small>
          {title} · {number} of {slides.length}
        </small>
        <output aria-label="Caption">{slide.caption}</output>
        <nav aria-label="Slides">
          <Button
            icon={ArrowLeft}
            iconOnly="always"
            aria-disabled={number === 1}
            onClick={() => turn(-1)}
          >
            Previous slide
          </Button>
          <Button
            look="solid"
            icon={ArrowRight}
            iconOnly="always"
            aria-disabled={number === slides.length}
            onClick={() => turn(1)}
          >
            Next slide
          </Button>
          {address.link.display.mode === 'present' && <PresenterExits address={address} />}
        </nav>
        {asked > number && (
          <Alert>
            slide: This lesson has no slide {asked}, so its last one shows. Use 1 to {slides.length}
            .
          </Alert>
        )}
      </div>
      <div className={styles.screen}>
        <Screen
          slide={slide}
          address={{ link, faults: [], typed: {}, update, open: (next) => update(() => next) }}
        />
      </div>
    </div>
  );
}
