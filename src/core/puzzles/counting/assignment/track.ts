import { t } from '../../../messages/t';
import type { ProgramTrace } from '../../../programs/trace';
import type { Parting, TrackedDeck } from '../../../programs/trackedDeck';
import { sentences } from '../../../words';
import { type CountRun, type CountSetup, seatText, solve } from '../run';
import { countRightTurns, printedTurns, type TakenTurn, turnsInVariables } from './turns';

function describeTurn({ names }: CountSetup, { number, seat }: TakenTurn): string {
  if (Number.isNaN(seat)) return t('Your program gave {number, number} to nobody.', { number });
  const name = names[seat - 1];
  return name
    ? t('Your program gave {number, number} to {name}.', { number, name })
    : t('Your program gave {number, number} to player {player}.', {
        number,
        player: seatText(seat),
      });
}

function describeRule({ setup, speakers }: CountRun, number: number): string {
  const player = speakers[number - 1];
  const name = setup.names[player - 1];
  return name
    ? t('The rule gives it to {name}.', { name })
    : t('The rule gives it to player {player}.', { player });
}

/** The first turn that is not the rule's. */
function findParting(run: CountRun, turns: TakenTurn[]): Parting | undefined {
  const turn = turns.at(countRightTurns(run, turns));
  if (!turn) return undefined;
  const { number, step } = turn;
  const last = run.setup.to;
  const sentence =
    number < 1 || number > last
      ? t('Your program counted {number, number}, and the rule counts from 1 to {last, number}.', {
          number,
          last,
        })
      : sentences(describeTurn(run.setup, turn), describeRule(run, number));
  return { since: turns.findLast((other) => other.step < step)?.step ?? 0, step, sentence };
}

export function track([setup]: CountSetup[], trace: ProgramTrace): TrackedDeck<CountSetup>[] {
  if (trace.lines.length === 0) return [];
  const run = solve(setup);
  const printed = printedTurns(run, trace);
  const kept = turnsInVariables(run, trace);

  // What is printed after the game is over shows nothing of the lines that played it.
  const isLate = printed && kept && printed.turns[0].step > kept.turns[kept.turns.length - 1].step;
  const wrongNumber = (turns: TakenTurn[]): number | undefined =>
    turns[countRightTurns(run, turns)]?.number;
  const agree = isLate && wrongNumber(printed.turns) === wrongNumber(kept.turns);
  const found = agree ? kept : (printed ?? kept);
  if (!found) return [];

  const parting = findParting(run, found.turns);
  const moves = found.turns.map(({ step, number, seat }) => ({
    step,
    game: 0,
    rightStep: Math.min(number, setup.to),
    turn: { number, seat: Number.isNaN(seat) ? null : seat },
  }));
  return [{ name: found.name, games: [{ setup, start: [] }], moves, deck: [], out: [], parting }];
}
