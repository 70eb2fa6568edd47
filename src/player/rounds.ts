// What a viewer has guessed and played out. It lasts for the tab, as the next pupil must start afresh.
import { useMemo } from 'react';
import { array, boolean, type InferOutput, number, object, optional, string, tuple } from 'valibot';
import { makeLink } from '../core/links/change';
import { writeLink } from '../core/links/link';
import { isRefusal, readLink } from '../core/links/readLink';
import type { Puzzle, Run } from '../core/puzzles/puzzle';
import type { Values } from '../core/setups/param';
import { defineStore, useMemory } from '../ui/memory';
import { storageRecord } from '../ui/storage';
import { useStore } from '../ui/store';

const guessSchema = object({
  pick: number(),
  /** The step at which it was made. */
  step: number(),
  /** Set by the next step. From then on the guess stands, even if moves are taken back. */
  final: optional(boolean()),
});

const schema = object({
  /** By the link to a set-up. */
  guesses: array(tuple([string(), guessSchema])),
  /** The set-ups that were played to the end while their answer was hidden, oldest first. */
  played: array(object({ link: string(), pick: optional(number()) })),
});

export type Guess = InferOutput<typeof guessSchema>;
export type Rounds = InferOutput<typeof schema>;

export type RoundAction =
  | { type: 'guess'; link: string; guess: Guess | undefined }
  | { type: 'finish'; link: string }
  | { type: 'clear' | 'restore'; rounds: Rounds };

const MOST_KEPT = 200;

export function roundsReducer({ guesses, played }: Rounds, action: RoundAction): Rounds {
  if ('rounds' in action) {
    const { guesses: listedGuesses, played: listedPlayed } = action.rounds;
    if (action.type === 'clear')
      return {
        guesses: guesses.filter((guess) => !listedGuesses.includes(guess)),
        played: played.filter((round) => !listedPlayed.includes(round)),
      };
    // A guess that was made since the clearing wins over the restored one.
    return {
      guesses: [...new Map([...listedGuesses, ...guesses])],
      played: [...listedPlayed, ...played],
    };
  }
  const { link } = action;
  if (action.type === 'guess') {
    const others = guesses.filter(([other]) => other !== link).slice(1 - MOST_KEPT);
    return { guesses: action.guess ? [...others, [link, action.guess]] : others, played };
  }
  // The first go stands, since it has shown the answer.
  if (played.some((round) => round.link === link)) return { guesses, played };
  const pick = new Map(guesses).get(link)?.pick;
  return { guesses, played: [...played.slice(1 - MOST_KEPT), { link, pick }] };
}

export const rounds = defineStore<Rounds>(
  { guesses: [], played: [] },
  storageRecord('deckstep.findings', 1, schema, 'sessionStorage'),
);

export interface PlayedRound {
  link: string;
  setup: Values;
  pick?: number;
}

export interface Round {
  /** The link to this set-up, which names it in actions. */
  link: string;
  guess?: Guess;
  /** Of this puzzle. */
  played: PlayedRound[];
  dispatch: (action: RoundAction) => void;
  /** Every guess and played round under this set-up's rule, for `clear` and `restore`. */
  ofThisRule: () => Rounds;
}

export function useRound(puzzle: Puzzle, { setup }: Run): Round {
  const store = useMemory(rounds);
  const { guesses, played: all } = useStore(store);
  const link = useMemo(() => writeLink(makeLink(puzzle, setup)), [puzzle, setup]);
  const played = useMemo(
    () =>
      all.flatMap((round) => {
        const opened = readLink(round.link);
        const isOwn = opened.link.page === puzzle && !opened.faults.some(isRefusal);
        return isOwn ? [{ ...round, setup: opened.link.setup }] : [];
      }),
    [all, puzzle],
  );
  const guess = guesses.find(([other]) => other === link)?.[1];

  function hasThisRule(text: string): boolean {
    const other = readLink(text).link;
    const { levels } = puzzle;
    return other.page === puzzle && levels.family(other.setup) === levels.family(setup);
  }

  return {
    link,
    ofThisRule: () => ({
      guesses: guesses.filter(([other]) => hasThisRule(other)),
      played: all.filter((round) => hasThisRule(round.link)),
    }),
    guess,
    played,
    dispatch: (action) => store.set(roundsReducer(store.get(), action)),
  };
}
