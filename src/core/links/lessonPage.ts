import { graphemes, tidy, tooLong } from '../input/text';
import { t } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';
import type { Language } from '../puzzles/solution';
import type { Page } from '../setups/page';
import { choice, flag, type Param, whole } from '../setups/param';
import { pageDisplay, type PageDisplay, stepParam } from './display';
import type { Link } from './link';

const SLIDE_LIMIT = 50;
export const CAPTION_LIMIT = 300;
const TITLE_LIMIT = 100;

/** A built-in lesson by its `id`, or a teacher's own: a `say` and a `show` for each slide. */
export type LessonSetup = {
  id: string;
  /** The language of a built-in lesson's programs. */
  lang: Language;
  title: string;
  say: readonly string[];
  show: readonly string[];
  slide: number;
  edit: boolean;
};

function parseLine(typed: string, limit: number): Parsed<string> {
  const text = tidy(typed).replace(/\s+/g, ' ');
  // Counting graphemes is slow, and there are never more of them than code units.
  const length = text.length <= limit ? text.length : graphemes(text.slice(0, 20 * limit)).length;
  return length <= limit ? ok(text) : tooLong(limit);
}

export const parseCaption = (typed: string): Parsed<string> => parseLine(typed, CAPTION_LIMIT);

export const onSlide = (slide: number, problem: string): string =>
  t('Slide {slide}: {problem}', { slide, problem });

/** A list with one item for each slide. */
function perSlide(
  name: string,
  parseItem: (text: string) => Parsed<string>,
): Param<readonly string[]> {
  function parse(texts: string[]): Parsed<readonly string[]> {
    if (texts.length > SLIDE_LIMIT)
      return fail(
        t(
          'There {count, plural, one {is # slide} other {are # slides}}. A lesson has at most {most}.',
          { count: texts.length, most: SLIDE_LIMIT },
        ),
      );
    const items: string[] = [];
    for (const item of texts.map(parseItem)) {
      if (!item.ok) return fail(onSlide(items.length + 1, item.error));
      items.push(item.value);
    }
    return ok(items);
  }
  return {
    fallback: [],
    parse: (text) => parse(text.split('\n').slice(0, -1)),
    format: (items) => items.map((item) => `${item}\n`).join(''),
    repeated: { name, parse, format: (items) => items, paired: true },
  };
}

/** A lesson's step is that of its current slide. */
type LessonDisplay = PageDisplay & { step: number };

export type LessonLink = Link<LessonSetup, LessonDisplay>;

export const lessonPage: Page<LessonSetup, LessonDisplay> = {
  id: 'lesson',
  title: () => t('Lessons'),
  params: {
    id: choice(['none', 'throw', 'count', 'colors', 'cycles', 'search', 'bug', 'queue']),
    lang: choice(['python', 'javascript', 'cpp', 'java', 'ruby', 'pseudocode']),
    title: { fallback: '', parse: (text) => parseLine(text, TITLE_LIMIT), format: String },
    say: perSlide('say', parseCaption),
    // A slide's link is read only when it is shown, so a bad one costs only itself.
    show: perSlide('show', (text) => ok(text.trim())),
    slide: whole({ fallback: 1, min: 1, max: Infinity }),
    edit: flag(),
  },
  display: { step: stepParam, ...pageDisplay },
  check({ id, title, say, show, slide }) {
    const own = say.length + show.length > 0;
    if (id !== 'none' && (own || title))
      return {
        key: 'id',
        // Translators: title, say and show are parts of a link, and stay in English.
        message: t('It names a built-in lesson, so it cannot go with title, say or show.'),
      };
    // With a caption missing, there is no telling which slides the others belong to.
    if (say.length > 0 && say.length < show.length) {
      return {
        key: 'say',
        // Translators: show and say are parts of a link, and stay in English.
        message: t(
          'The link has {captions, plural, one {# caption} other {# captions}} for {slides, plural, one {# slide} other {# slides}}. Give each show a say, even an empty one.',
          { captions: say.length, slides: show.length },
        ),
      };
    }
    if (id === 'none' && !own && slide > 1)
      return {
        key: 'slide',
        message: t('A slide needs a lesson. Add one, as in {example}.', { example: 'id=throw' }),
      };
    return undefined;
  },
};
