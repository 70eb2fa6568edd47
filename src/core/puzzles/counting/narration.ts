// The counting game in sentences. A name and a numbered player need different ones.
import { t } from '../../messages/t';
import { sentences } from '../../words';
import type { Narration, Description } from '../puzzle';
import { reasonFor } from './rules';
import {
  type CountFrame,
  type CountRun,
  type CountSetup,
  type Pass,
  playerSays,
  seatText,
} from './run';

export const whoSays = (number: number): string => t('Who says {number}?', { number });

export const describe = ({ reverse, skip, digits, to }: CountSetup): Description => ({
  rule: sentences(
    t('Count around the circle.'),
    reverse > 0 &&
      (digits
        ? t('A multiple of {reverse} or a number containing {reverse} reverses the direction.', {
            reverse,
          })
        : t('A multiple of {reverse} reverses the direction.', { reverse })),
    skip > 0 &&
      (digits
        ? t('A multiple of {skip} or a number containing {skip} skips the next player.', { skip })
        : t('A multiple of {skip} skips the next player.', { skip })),
  ),
  question: whoSays(to),
});

function passBetweenSeats({ seat, reversed, skipped }: Pass): string {
  if (skipped === undefined)
    return reversed
      ? t('The direction reverses, so player {seat} is next.', { seat })
      : t('Player {seat} is next.', { seat });
  return reversed
    ? t('The direction reverses and player {skipped} is skipped, so player {seat} is next.', {
        skipped,
        seat,
      })
    : t('Player {skipped} is skipped, so player {seat} is next.', { skipped, seat });
}

function passBetweenNames(names: readonly string[], pass: Pass): string {
  const name = names[pass.seat - 1];
  if (pass.skipped === undefined)
    return pass.reversed
      ? t('The direction reverses, so {name} is next.', { name })
      : t('{name} is next.', { name });
  const skipped = names[pass.skipped - 1];
  return pass.reversed
    ? // Translators: both are names, of any gender.
      t('The direction reverses and {skipped} is skipped, so {name} is next.', { skipped, name })
    : // Translators: both are names, of any gender.
      t('{skipped} is skipped, so {name} is next.', { skipped, name });
}

/** What the rules do to the turn, and whom it reaches. */
const describePass = ({ names }: CountSetup, pass: Pass): string =>
  names.length > 0 ? passBetweenNames(names, pass) : passBetweenSeats(pass);

export function narrate({ setup }: CountRun, { step, speaker, next }: CountFrame): Narration {
  const [name] = setup.names;
  if (speaker === undefined)
    return {
      made: t('Nobody has spoken yet.'),
      next: name ? t('{name} starts.', { name }) : t('Player 1 starts.'),
    };
  return {
    made: playerSays(setup, speaker, step),
    next: next ? describePass(setup, next) : t('The count is over.'),
  };
}

export function explain({ setup }: CountRun, { step: number, next }: CountFrame): string {
  if (number === 0 || !next) return t('The count always starts in seat 1.');
  const reason =
    reasonFor(setup, number) ??
    (next.direction > 0
      ? t('No rule applies to {number}, so the turn moves one seat clockwise.', { number })
      : t('No rule applies to {number}, so the turn moves one seat counterclockwise.', { number }));
  return sentences(reason, describePass(setup, next));
}

export function conclude({ setup, speakers, mistakeSpeakers }: CountRun): string {
  const { to, names, mistake } = setup;
  const right = playerSays(setup, speakers[to - 1], to);
  if (!mistakeSpeakers) return right;
  const seat = mistakeSpeakers[to - 1];
  const name = names[seat - 1];
  return sentences(
    right,
    name
      ? // Translators: follows “Ana says 100.” The mistake is named as in a link, such as too-early.
        t('With the mistake {mistake}, it is {name}.', { mistake, name })
      : t('With the mistake {mistake}, it is player {seat}.', { mistake, seat: seatText(seat) }),
  );
}
