import { t } from '../../../messages/t';
import type { Astray, TrackedDeck } from '../../../programs/following';
import { lineDid } from '../../../programs/narration';
import type { ProgramTrace } from '../../../programs/trace';
import { sentences } from '../../../words';
import { reasonFor } from '../rules';
import { type CountRun, type CountSetup, solve } from '../run';
import { fitOf, printedTurns, stepThatSeated, type TakenTurn, turnsInVariables } from './turns';

function describeTurn({ names }: CountSetup, line: number, { number, seat }: TakenTurn): string {
  if (Number.isNaN(seat))
    return t('Line {line} gave {number, number} to nobody.', { line, number });
  const name = names[seat - 1];
  return name
    ? t('Line {line} gave {number, number} to {name}.', { line, number, name })
    : lineDid.giveNumber(line, number, seat);
}

function describeRule({ setup, speakers }: CountRun, number: number): string {
  const player = speakers[number - 1];
  const name = setup.names[player - 1];
  return sentences(
    name
      ? t('The rule gives it to {name}.', { name })
      : t('The rule gives it to player {player}.', { player }),
    reasonFor(setup, number - 1),
  );
}

function findAstray(run: CountRun, trace: ProgramTrace, turns: TakenTurn[]): Astray | undefined {
  const { setup } = run;
  const index = fitOf(run, turns);
  if (index === turns.length) return undefined;
  const { number, step: taken } = turns[index];
  const isExtra = number < 1 || number > setup.to;
  const step = (!isExtra && stepThatSeated(run, trace, turns.slice(0, index + 1))) || taken;
  const line = trace.lines[step - 1];
  if (isExtra) {
    const rule = t('The rule counts from 1 to {last, number}.', { last: setup.to });
    return { step, line, did: t('Line {line} counted {number, number}.', { line, number }), rule };
  }
  const did = describeTurn(setup, line, turns[index]);
  return { step, line, did, rule: describeRule(run, number) };
}

export function follow([setup]: CountSetup[], trace: ProgramTrace): TrackedDeck<CountSetup>[] {
  if (trace.lines.length === 0) return [];
  const run = solve(setup);
  const printed = printedTurns(run, trace);
  const kept = turnsInVariables(run, trace);

  // What is printed after the game is over shows nothing of the lines that played it.
  const isLate = printed && kept && printed.turns[0].step > kept.turns[kept.turns.length - 1].step;
  const wrongNumber = (turns: TakenTurn[]): number | undefined => turns[fitOf(run, turns)]?.number;
  const agree = isLate && wrongNumber(printed.turns) === wrongNumber(kept.turns);
  const found = agree ? kept : (printed ?? kept);
  if (!found) return [];

  const astray = findAstray(run, trace, found.turns);
  const blamed = fitOf(run, found.turns);
  const moves = found.turns.map(({ step, number, seat }, index) => ({
    // The turn that goes astray shows as soon as its seat is chosen.
    step: index === blamed && astray ? astray.step : step,
    game: 0,
    rightStep: Math.min(number, setup.to),
    turn: { number, seat: Number.isNaN(seat) ? null : seat },
  }));
  return [{ name: found.name, games: [{ setup, start: [] }], moves, deck: [], out: [], astray }];
}
