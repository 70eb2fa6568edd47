// Puts what the checker has found into words.
import { isolated, t } from '../../../messages/t';
import { commentIn } from '../../../programs/languages';
import { listed, sentences } from '../../../words';
import type { Detail, Report } from '../../checker';
import type { Language } from '../../solution';
import type { MistakeNote } from '../mistakeNotes';
import { counting } from '../puzzle';
import { type CountRun, type CountSetup, frameAt, seatText } from '../run';
import type { Diagnosis, AnswerDiagnosis, Candidate } from './diagnose';
import { faultNotes } from './faultNotes';
import type { Fault } from './faults';
import { translateCode } from './translateCode';

/** Who is in a printed seat, to stand after a colon. */
function namePlayer({ names }: CountSetup, seat?: number): string {
  // Translators: follows “In your output:”, for a number that is never said.
  if (seat === undefined) return t('nobody');
  // Translators: follows “In your output:”, where a program printed “undefined” or the like.
  if (Number.isNaN(seat)) return t('no valid player');
  const name = names[seat - 1];
  return name
    ? t('{name} (seat {seat})', { name, seat })
    : t('player {seat}', { seat: seatText(seat) });
}

function describeTurn({ names }: CountSetup, seat: number, number: number): string {
  if (Number.isNaN(seat)) return t('No valid player says {number}', { number });
  const name = names[seat - 1];
  return name
    ? t('{name} (seat {seat}) says {number}', { name, seat, number })
    : t('Player {seat} says {number}', { seat: seatText(seat), number });
}

const comparePlayers = (setup: CountSetup, printed: number | undefined, right: number): string =>
  // Translators: each is who says a number, such as “player 3”.
  t('In your output: {yours}. In the right game: {right}.', {
    yours: namePlayer(setup, printed),
    right: namePlayer(setup, right),
  });

function describeFit(notes: MistakeNote[], joint: 'and' | 'or', isFirst: boolean): string {
  const mistakes = listed(
    notes.map(({ title }) => t('“{text}”', { text: title })),
    joint,
  );
  // Translators: {mistakes} is a list of titles, each in quotes.
  if (isFirst) return t('The output fits {mistakes}.', { mistakes });
  // Translators: another possible explanation. {mistakes} is a list of titles, each in quotes.
  return t('The output also fits {mistakes}.', { mistakes });
}

/** Describes the turn before a wrong number, for when no known fault explains the output. */
function describeApproach(run: CountRun, number: number): string {
  const frame = frameAt(run, number - 1);
  return sentences(
    frame.speaker !== undefined &&
      // Translators: {turn} is a sentence such as “Player 3 says 11”.
      t('Just before: {turn}.', { turn: describeTurn(run.setup, frame.speaker, frame.step) }),
    counting.explain(run, frame),
  );
}

function describeSeats({ setup, speakers }: CountRun, diagnosis: Diagnosis): string {
  const { first, seats, firstWrong, nextWrong, shown, wrongAnswer } = diagnosis;
  const { to } = setup;
  if (wrongAnswer !== undefined) {
    return sentences(
      t('Every turn is right, but the final answer is wrong.'),
      comparePlayers(setup, wrongAnswer, speakers[to - 1]),
    );
  }
  if (firstWrong === undefined) {
    if (seats.length > to) return t('Every turn up to {to, number} is right.', { to });
    if (shown.length > 0)
      return t('Every turn is right, but the count ends at {last, number}.', {
        last: seats.length,
      });
    return to === 1
      ? t('Correct: the one number goes to the right player.')
      : t(
          'Correct: all {to, plural, one {# number goes} other {# numbers go}} to the right players.',
          { to },
        );
  }
  const [printed, right] = [seats[firstWrong - first], speakers[firstWrong - 1]];
  return sentences(
    printed === right
      ? t('The count goes wrong from its start.')
      : t('The first wrong number is {number, number}.', { number: firstWrong }),
    printed !== right && comparePlayers(setup, printed, right),
    nextWrong !== undefined &&
      t('Even with 1 added to each seat, {number, number} goes wrong.', { number: nextWrong }),
  );
}

/** Says which faults would print the seats, or what the game does where they go wrong. */
function describeCauses(
  run: CountRun,
  { first, firstWrong, nextWrong, programs, otherPlayerCount }: Diagnosis,
  notes: Record<Fault, MistakeNote>,
): string {
  if (programs.length === 0 && otherPlayerCount === undefined && first === 1)
    return describeApproach(run, nextWrong ?? firstWrong ?? 1);
  const fitting = programs
    .filter((faults) => faults.length > 0)
    .map((faults) => faults.map((fault) => notes[fault]));
  // Only the first program is explained. The details show the code of each.
  return sentences(
    fitting.length > 1 && t('There is more than one possible cause.'),
    ...fitting.flatMap((faults, index) =>
      index === 0
        ? [describeFit(faults, 'and', true), ...faults.map(({ cause }) => cause)]
        : describeFit(faults, 'and', false),
    ),
  );
}

const readAs = (lines: string[]): Detail => ({
  // Translators: the heading over the turns as the checker understood them.
  heading: t('Read as'),
  text: lines.map((line) => isolated(line)).join('\n'),
});

/** The first turns, which show how the lines were read, and the turn that is blamed. */
function showReading(
  setup: CountSetup,
  { first, seats, firstWrong, nextWrong }: Diagnosis,
): Detail {
  const blamed = (nextWrong ?? firstWrong ?? first) - first;
  const shown = [...new Set([0, 1, 2, blamed])].filter((index) => index in seats);
  return readAs(
    shown.flatMap((index, place) => [
      describeTurn(setup, seats[index], first + index),
      ...((shown[place + 1] ?? seats.length) > index + 1 ? ['…'] : []),
    ]),
  );
}

function showFix(fault: Fault, { title, faulty, fix }: MistakeNote, chosen: Language): Detail {
  // In Python and Ruby this remainder is never negative, so the fault cannot be shown in them.
  const keepsSign = chosen === 'cpp' || chosen === 'java';
  const language = fault === 'negative-remainder' && !keepsSign ? 'javascript' : chosen;
  const commented = (comment: string, code: string): string =>
    `${commentIn(language)} ${comment}\n${translateCode(code, language)}`;
  return {
    heading: title,
    text: `${commented(t('Look for code like this:'), faulty)}\n${commented(t('The fix:'), fix)}`,
  };
}

export function reportTurns(run: CountRun, diagnosis: Diagnosis, language: Language): Report {
  const { setup, speakers } = run;
  const { first, seats, firstWrong, shown, programs, otherPlayerCount, stop, cut, wrongAnswer } =
    diagnosis;
  const last = first + seats.length - 1;
  const notes = faultNotes(setup);
  const causes = [...new Set([...shown, ...programs.flat()])];
  const lucky = firstWrong !== undefined && last === setup.to && seats.at(-1) === speakers.at(-1);
  // A loop's test explains an end that is off by one, and no other.
  const hasFix = (fault: Fault): boolean =>
    fault.startsWith('stops-') ? Math.abs(last - setup.to) === 1 : notes[fault].fix !== '';
  const listings = causes.filter(hasFix).map((fault) => showFix(fault, notes[fault], language));
  const isRight = firstWrong === undefined && shown.length === 0 && wrongAnswer === undefined;
  return {
    verdict: isRight ? 'correct' : 'wrong',
    causes,
    firstWrong,
    message: sentences(
      describeSeats(run, diagnosis),
      ...shown.map((fault) => notes[fault].cause),
      otherPlayerCount !== undefined &&
        t(
          'These turns are right for {count, plural, one {# player} other {# players}}, but this game has {players, number}.',
          { count: otherPlayerCount, players: setup.players },
        ),
      describeCauses(run, diagnosis, notes),
      lucky && t('The last number still goes to the right player.'),
      stop?.reason === 'stuck' && t('The count stays at {last, number}.', { last }),
      stop?.reason === 'no-seat' &&
        t('The output could be read only up to the number {last, number}.', { last }),
      stop?.reason === 'another-game' && t('Another game follows, and only the first was checked.'),
      cut && t('The output is far too long, so only its start was read.'),
    ),
    details: [showReading(setup, diagnosis), ...listings],
  };
}

export function describeCandidates(setup: CountSetup, candidates: Candidate[]): string {
  if (candidates.length === 0) return t('No common mistake fits.');
  const notes = faultNotes(setup);
  const mistakes = candidates.flatMap(({ fault }) => (fault ? [notes[fault]] : []));
  const mayBeRight = mistakes.length < candidates.length;
  return sentences(
    mayBeRight && t('The output fits a right program.'),
    mistakes.length > 0 && describeFit(mistakes, 'or', !mayBeRight),
  );
}

export function reportAnswer(setup: CountSetup, { printed, right }: AnswerDiagnosis): Report {
  return {
    verdict: printed === right ? 'correct' : 'wrong',
    causes: [],
    message: sentences(
      printed === right
        ? t('Correct final answer: {player}. That alone is a weak test.', {
            player: namePlayer(setup, right),
          })
        : sentences(t('The final answer is wrong.'), comparePlayers(setup, printed, right)),
      t('Print every turn to have them all checked.'),
    ),
    details: [readAs([describeTurn(setup, printed, setup.to)])],
  };
}
