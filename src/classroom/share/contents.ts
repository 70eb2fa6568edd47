// What a shared link holds, in words.
import { hidesAnswer, mainActivity } from '../../core/links/activity';
import type { Mode } from '../../core/links/display';
import { showsProgram } from '../../core/links/forPupils';
import { lessonPage } from '../../core/links/lessonPage';
import type { Link, PuzzleLink } from '../../core/links/link';
import { readLink } from '../../core/links/readLink';
import { isLinkTo, isPuzzleLink } from '../../core/links/routes';
import { t, type Text } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { lessonOf } from '../lessons/catalog';
import type { Lesson } from '../lessons/lesson';

const SURROUNDINGS: Record<Mode, Text> = {
  pupil: () => t('Pupils get that alone, with no other pages and no teacher’s tools.'),
  page: () => t('It opens the whole app, where anyone can look up answers and solutions.'),
  present: () => t('It opens with the presenter’s tools, which lead to answers and solutions.'),
  embed: () => t('It shows in a frame on your course page, and stores nothing there.'),
};

function describeCode({ display }: PuzzleLink, isSolution: boolean): string {
  if (display.program !== undefined)
    return isSolution
      ? t('The link holds this task, with the solution in the editor.')
      : t('The link holds this task, with the program that is in the editor.');
  return hidesAnswer(display)
    ? t('The link holds this task, with no program and no solution.')
    : t('The link holds this task, and offers its solution.');
}

function describePlay({ display: { activity, mode } }: PuzzleLink): string {
  if (activity === 'guess')
    return t('The link holds this set-up to guess, with its answer hidden.');
  if (activity === 'everyMove') return t('The link holds an exercise that asks for every move.');
  return mode === 'pupil'
    ? t('The link holds this set-up to watch, with no program. Its result waits for the last step.')
    : t('The link holds this set-up to watch.');
}

function describeLesson({ slides }: Lesson): string {
  const count = slides.filter(({ link }) => showsProgram(readLink(link).link)).length;
  return sentences(
    t('The link holds this lesson.'),
    count > 0 &&
      t('{count, plural, one {# slide shows} other {# slides show}} a program.', { count }),
  );
}

function describeSubject(link: Link, isSolution: boolean): string {
  if (isPuzzleLink(link))
    return mainActivity(link.display) === 'code'
      ? describeCode(link, isSolution)
      : describePlay(link);
  const lesson = isLinkTo(link, lessonPage) && lessonOf(link.setup);
  return lesson ? describeLesson(lesson) : t('The link holds this page.');
}

/** `isSolution` says whether the link's program, if it has one, is the puzzle's own solution. */
export const describeContents = (link: Link, isSolution: boolean): string =>
  sentences(describeSubject(link, isSolution), SURROUNDINGS[link.display.mode]());
