import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { lessons } from '../classroom/lessons/catalog';
import type { Lesson } from '../classroom/lessons/lesson';
import { LessonList } from '../classroom/lessons/LessonList';
import { useSlides } from '../classroom/lessons/useSlides';
import { PresenterBar, PresenterExits } from '../classroom/present/PresenterBar';
import type { Host } from '../player/host';
import { Button } from '../ui/Button';
import { Alert } from '../ui/layout';
import styles from './LessonScreen.module.css';
import { Screen } from './Screen';

function Slideshow({ lesson: { title, slides }, host }: { lesson: Lesson; host: Host }): ReactNode {
  const { number, host: slide, turn } = useSlides(slides, host);
  const asked = Number(host.link.setup.slide);
  return (
    <div className={styles.slideshow}>
      <div className={styles.top}>
        <small>
          {title} · {number} of {slides.length}
        </small>
        <output aria-label="Caption">{slides[number - 1].caption}</output>
        <nav aria-label="Slides">
          <Button icon={ArrowLeft} iconOnly aria-disabled={number === 1} onClick={() => turn(-1)}>
            Previous slide
          </Button>
          <Button
            look="solid"
            icon={ArrowRight}
            iconOnly
            aria-disabled={number === slides.length}
            onClick={() => turn(1)}
          >
            Next slide
          </Button>
          {host.policy.presenting && <PresenterExits host={host} />}
        </nav>
        {asked > number && (
          <Alert>{`slide: This lesson has no slide ${asked}, so its last one shows. Use 1 to ${slides.length}.`}</Alert>
        )}
      </div>
      <div className={styles.screen}>
        <Screen host={slide} />
      </div>
    </div>
  );
}

/** The list of lessons, or one of them. */
export function LessonScreen({ host }: { host: Host }): ReactNode {
  const chosen = String(host.link.setup.id);
  if (chosen in lessons) return <Slideshow key={chosen} lesson={lessons[chosen]} host={host} />;
  return (
    <>
      {host.policy.presenting && <PresenterBar host={host} lead={<p>{host.link.page.title}</p>} />}
      <LessonList host={host} />
    </>
  );
}
