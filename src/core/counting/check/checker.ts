import { type Checker, type Detail, type Report, type Submission, unreadable } from '../../puzzles/checker';
import type { Language } from '../../puzzles/program';
import { grouped, listed, plural, sentences } from '../../words';
import { counting } from '../puzzle';
import { type CountRun, type CountSetup, frameAt, solve } from '../run';
import { type Diagnosis, examine, type Lineup, type Suspect } from './diagnose';
import { faultNotes } from './faultNotes';
import type { Fault } from './faults';
import { mostCharacters } from './read';
import { translate } from './translate';

function nameSeat({ names }: CountSetup, seat: number): string {
  if (Number.isNaN(seat)) return 'no seat';
  const number = `seat ${String(seat).replace('-', '−')}`;
  return names[seat - 1] ? `${names[seat - 1]} (${number})` : number;
}

const titleOf = (setup: CountSetup, fault: Fault): string => `“${faultNotes(setup)[fault].title}”`;

/** What the game does on the way to a number, for when no fault explains going wrong there. */
function describeApproach(run: CountRun, number: number): string {
  const frame = frameAt(run, number - 1);
  return sentences(
    frame.speaker !== undefined &&
      `Just before, ${nameSeat(run.setup, frame.speaker)} says ${frame.step}.`,
    counting.explain(run, frame),
  );
}

function describeSeats({ setup, speakers }: CountRun, diagnosis: Diagnosis): string {
  const { first, seats, firstWrong, nextWrong, shown, wrongAnswer } = diagnosis;
  const last = grouped(setup.to);
  if (wrongAnswer !== undefined)
    return `Every turn is right, but the answer after them is not: ${last} belongs to ${nameSeat(setup, speakers[setup.to - 1])}, not to ${nameSeat(setup, wrongAnswer)}.`;
  if (firstWrong === undefined) {
    if (seats.length > setup.to) return `Every speaker up to ${last} is right.`;
    if (shown.length > 0)
      return `Every speaker is right, but the count ends at ${grouped(seats.length)}.`;
    return setup.to === 1
      ? 'Correct: the one number goes to the right player.'
      : `Correct: all ${last} numbers go to the right players.`;
  }
  const printed = seats[firstWrong - first];
  const fate =
    printed === undefined
      ? 'nobody says it'
      : `your program gives it to ${nameSeat(setup, printed)}`;
  const right = speakers[firstWrong - 1];
  return sentences(
    printed === right
      ? 'The count goes wrong from its start.'
      : `The first wrong number is ${grouped(firstWrong)}: ${fate}, and it belongs to ${nameSeat(setup, right)}.`,
    nextWrong !== undefined && `Even with 1 added to each seat, ${grouped(nextWrong)} goes wrong.`,
  );
}

/** Says which faults would print the seats, or what the game does where they go wrong. */
function describeCauses(
  run: CountRun,
  { first, firstWrong, nextWrong, programs, otherCircle }: Diagnosis,
): string {
  const notes = faultNotes(run.setup);
  const accounts = programs.map((faults) => {
    const titles = faults.map((fault) => titleOf(run.setup, fault)).join(' with ');
    return sentences(`${titles}:`, ...faults.map((fault) => notes[fault].cause));
  });
  if (programs.length === 1) return programs[0].length > 0 ? `The output fits ${accounts[0]}` : '';
  if (programs.length > 1) return sentences('Several faults would print this output.', ...accounts);
  if (otherCircle !== undefined || first !== 1) return '';
  return describeApproach(run, nextWrong ?? firstWrong ?? 1);
}

/** The first turns, which show how the lines were read, and the turn that is blamed. */
function showReading(
  setup: CountSetup,
  { first, seats, firstWrong, nextWrong }: Diagnosis,
): Detail {
  const blamed = (nextWrong ?? firstWrong ?? first) - first;
  const shown = [...new Set([0, 1, 2, blamed])].filter((index) => index in seats);
  const lines = shown.flatMap((index, place) => [
    `${nameSeat(setup, seats[index])} says ${first + index}`,
    ...((shown[place + 1] ?? seats.length) > index + 1 ? ['…'] : []),
  ]);
  return { heading: 'Read as', text: lines.join('\n') };
}

function showFix(setup: CountSetup, fault: Fault, chosen: Language): Detail {
  const { title, faulty, fix } = faultNotes(setup)[fault];
  // Python's remainder is never negative, so this fault cannot be shown in it.
  const language = fault === 'negative-remainder' ? 'javascript' : chosen;
  const [before, after] = [faulty, fix].map((code) => translate(code, language));
  const comment = language === 'python' ? '#' : '//';
  return {
    heading: title,
    text: `${comment} Look for code like this:\n${before}\n${comment} The fix:\n${after}`,
  };
}

function reportTurns(run: CountRun, diagnosis: Diagnosis, language: Language): Report {
  const { setup, speakers } = run;
  const { first, seats, firstWrong, shown, programs, otherCircle, stop, cut, wrongAnswer } =
    diagnosis;
  const last = first + seats.length - 1;
  const notes = faultNotes(setup);
  const causes = [...new Set([...shown, ...programs.flat()])];
  const lucky = firstWrong !== undefined && last === setup.to && seats.at(-1) === speakers.at(-1);
  // A loop's test explains an end that is off by one, and no other.
  const hasFix = (fault: Fault): boolean =>
    fault.startsWith('stops-') ? Math.abs(last - setup.to) === 1 : notes[fault].fix !== '';
  const listings = causes.filter(hasFix).map((fault) => showFix(setup, fault, language));
  const isRight = firstWrong === undefined && shown.length === 0 && wrongAnswer === undefined;
  return {
    verdict: isRight ? 'correct' : 'wrong',
    causes,
    firstWrong,
    message: sentences(
      describeSeats(run, diagnosis),
      ...shown.map((fault) => notes[fault].cause),
      otherCircle !== undefined &&
        `These seats are right for ${plural(otherCircle, 'player')}, but this game has ${grouped(setup.players)}.`,
      describeCauses(run, diagnosis),
      lucky && 'The last number still goes to the right player.',
      stop?.reason === 'stuck' && `The count stays at ${grouped(last)}.`,
      stop?.reason === 'no-seat' && `The output could be read only up to ${grouped(last)}.`,
      stop?.reason === 'another-game' && 'Another game follows, and only the first was checked.',
      cut && 'The output is far too long, so only its start was read.',
    ),
    details: [showReading(setup, diagnosis), ...listings],
  };
}

/** The verdict on a final answer. Suspects are named only once further seats have narrowed them. */
export function reportAnswer(
  setup: CountSetup,
  { printed, right }: Lineup,
  suspects?: Suspect[],
): Report {
  const names = suspects?.map(({ fault }) => (fault ? titleOf(setup, fault) : 'a right program'));
  return {
    verdict: printed === right ? 'correct' : 'wrong',
    causes: [],
    message: sentences(
      printed === right
        ? `The final answer, ${nameSeat(setup, right)}, is right, but that alone is a weak test.`
        : `The final answer is ${nameSeat(setup, right)}, not ${nameSeat(setup, printed)}.`,
      names && (names.length > 0 ? `It fits ${listed(names, 'or')}.` : 'No common mistake fits.'),
      'Print every turn to have them all checked.',
    ),
    details: [{ heading: 'Read as', text: `${nameSeat(setup, printed)} says ${setup.to}` }],
  };
}

/** A report, with the findings behind it for the page to play and to ask about. */
export interface CountReport extends Report {
  finding?: Diagnosis | Lineup;
}

export function checkCount(
  setup: CountSetup,
  output: string,
  { language = 'python' }: Submission = {},
): CountReport {
  const examined = examine(setup, output);
  if (!examined.ok) return unreadable(examined.error);
  const finding = examined.value;
  const report =
    finding.kind === 'turns'
      ? reportTurns(solve(setup), finding, language)
      : reportAnswer(setup, finding);
  return { ...report, finding };
}

export const countingChecker: Checker<CountSetup> = {
  id: counting.id,
  mostCharacters,
  check: checkCount,
};
