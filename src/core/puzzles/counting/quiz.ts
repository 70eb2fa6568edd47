import { parseWhole } from '../../input/number';
import { foldText } from '../../input/text';
import { isolated, t } from '../../messages/t';
import { fail, ok, type Parsed } from '../../parsed';
import { inOrder, listed, quoted, sentences } from '../../words';
import type { Question, Quiz } from '../quiz';
import { mistakeNotes } from './mistakeNotes';
import { explain, whoSays } from './narration';
import { type CountFrame, type CountRun, type CountSetup, playerName } from './run';
import { seatNumber, seatsNamed } from './seats';

function readSeat({ names, players }: CountSetup, typed: string, answer: number): Parsed<number> {
  const seats = seatsNamed(names, typed);
  // A name that several players share stands for whichever of them is right.
  if (new Set(seats.map((seat) => foldText(names[seat - 1]))).size === 1) {
    return ok(seats.includes(answer) ? answer : seats[0]);
  }
  if (seats.length > 1) {
    const choices = seats.slice(0, 4).map((seat) => `${seat} (${isolated(names[seat - 1])})`);
    return fail(
      t('More than one name fits. Type more of it, or a seat: {seats}.', {
        seats: listed(choices, 'or'),
      }),
    );
  }
  const seat = parseWhole(seatNumber(typed), 1, players);
  if (seat.ok || names.length === 0) return seat;
  return fail(
    t('Nobody here is called {typed}. Type a name, or a seat from 1 to {players}.', {
      typed: quoted(typed.trim()),
      players,
    }),
  );
}

const askWhoSays = ({ setup, speakers }: CountRun, number: number): Question => ({
  prompt: whoSays(number),
  answer: speakers[number - 1],
  hasNames: setup.names.length > 0,
  read: (typed) => readSeat(setup, typed, speakers[number - 1]),
  name: (seat) => playerName(setup, seat),
});

export const howToCount = (): string =>
  t(
    'The seats are numbered clockwise. Player 1 says 1, and the turn starts clockwise. A rule acts after its number is said.',
  );

export const quiz: Quiz<CountRun, CountFrame> = {
  briefing({ setup }) {
    const { players, to, names, mistake } = setup;
    const seating = names.map((name, index) => `${index + 1}.\u00A0${isolated(name)}`);
    return [
      howToCount(),
      t(
        'The circle has {players, plural, one {# seat} other {# seats}}. Each step is one number, up to {to, number}.',
        { players, to },
      ),
      ...(names.length > 0 ? [inOrder(seating, '; ')] : []),
      ...(mistake === 'none'
        ? []
        : [
            sentences(
              t('Follow a program with a mistake too.'),
              mistakeNotes(setup)[mistake].cause,
            ),
          ]),
    ];
  },
  choices: ({ setup }) => setup.players,
  outcome: (run) => askWhoSays(run, run.lastStep),
  move: (run, frame) =>
    frame.next && {
      ...askWhoSays(run, frame.step + 1),
      reveal: frame.step + 1,
      steady: true,
      explanation: explain(run, frame),
    },
};
