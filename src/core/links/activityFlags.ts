// A link spells its activity with three flags. They are read and written here, and nowhere else.
import { flag, type Params, type Values } from '../setups/param';
import { type Activity, opensChecker, type PuzzleDisplay } from './display';

type Flags = Record<'hide' | 'predict' | 'code', boolean>;

/** A flag that hides the answer counts as set if it cannot be read. */
export const ACTIVITY_FLAGS: Params<Flags> = {
  hide: { ...flag(), valueIfInvalid: true },
  predict: { ...flag(), valueIfInvalid: true },
  code: flag(),
};

/** A link with any of these opens Code, even without `code=1`. */
const impliesCode = (display: PuzzleDisplay): boolean =>
  display.program !== undefined || display.input !== undefined || opensChecker(display);

function activityOf({ hide, predict, code }: Flags, display: PuzzleDisplay): Activity {
  if (predict) return 'everyMove';
  if (code || impliesCode(display)) return hide || display.mode === 'pupil' ? 'homework' : 'code';
  return hide ? 'guess' : 'watch';
}

/** Takes the values of a puzzle's link as they were read, and replaces the flags by the activity. */
export function readActivity(values: Values): PuzzleDisplay {
  const { hide, predict, code, ...display } = values as Flags & PuzzleDisplay;
  return { ...display, activity: activityOf({ hide, predict, code }, display) };
}

export function writeActivity(display: PuzzleDisplay): Flags {
  const { activity } = display;
  return {
    hide: activity === 'guess' || activity === 'homework',
    predict: activity === 'everyMove',
    code: (activity === 'code' || activity === 'homework') && !impliesCode(display),
  };
}
