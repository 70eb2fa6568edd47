import { changeSetup, makeLink } from '../../core/links/change';
import { LINK_LIMIT } from '../../core/links/fragment';
import { type LessonLink, lessonPage, type LessonSetup } from '../../core/links/lessonPage';
import { type Link, writeLink } from '../../core/links/link';
import { isRefusal, readLink } from '../../core/links/readLink';
import { fitsSlide } from '../../core/links/routes';
import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import { fail, ok, type Parsed } from '../../core/parsed';
import type { PuzzleId } from '../../core/puzzles/puzzle';
import { PUZZLES } from '../../core/puzzles/registry';
import type { Language } from '../../core/puzzles/solution';
import type { Page } from '../../core/setups/page';

export interface Slide {
  caption: string;
  /** The clicker plays from this link's step to its `until`, or to the end of its run. */
  link: string;
}

export interface Lesson {
  title: string;
  slides: Slide[];
  /** A page that says more, which every slide links to. */
  more?: { label: string; page: Page };
}

/** A built-in lesson, with what its list says about it. */
export interface ListedLesson extends Lesson {
  question: string;
  /** The link whose stage is the lesson's thumbnail. */
  cover: string;
  audience: string;
  minutes: number;
}

/** The part of a link that shows a puzzle's program, in this language if the puzzle has it. */
export const withListing = (id: PuzzleId, language: Language): string =>
  PUZZLES[id].languages.includes(language) ? `beside=code&lang=${language}` : 'beside=code';

/** Room for the slide, step and mode that a lesson's link gains as it plays. */
const ROOM_TO_PLAY = 100;

/** The teacher's own lesson in a link, if it has one. */
export function ownLesson({ title, say, show }: LessonSetup): Lesson | undefined {
  const slides = range(0, Math.max(say.length, show.length) - 1).map((index) => ({
    caption: say.at(index) ?? '',
    link: show.at(index) ?? '',
  }));
  return slides.length > 0 ? { title, slides } : undefined;
}

/** The one link that holds a whole lesson, or the limit that the lesson is past. */
export function lessonLink({ title, slides }: Lesson): Parsed<LessonLink> {
  const link = changeSetup(makeLink(lessonPage), {
    title,
    say: slides.map(({ caption }) => caption),
    show: slides.map((slide) => slide.link.replace(/^#\//, '')),
  });
  if (!link.ok || writeLink(link.value).length <= LINK_LIMIT - ROOM_TO_PLAY) return link;
  return fail(
    t(
      'The lesson would not fit in a link, whose limit is {limit, plural, one {# character} other {# characters}}.',
      { limit: LINK_LIMIT },
    ),
  );
}

export function readSlide({ link: text }: Pick<Slide, 'link'>): Parsed<Link> {
  if (text.replace('#/', '') === '')
    return fail(t('It has nothing to show. The link may have been cut short.'));
  const { link, faults } = readLink(text);
  if (link.page === lessonPage) return fail(t('A lesson cannot contain a lesson.'));
  if (!fitsSlide(link)) return fail(t('A slide shows a puzzle or the search.'));
  const fault = faults.find(isRefusal);
  return fault ? fail(fault.message) : ok(link);
}
