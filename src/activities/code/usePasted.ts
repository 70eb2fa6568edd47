import type { PuzzleLink } from '../../core/links/link';
import type { Assignment } from '../../core/programs/assignment';
import { isQuickPasted, type PastedReview, reviewPasted } from '../../core/programs/pasted';
import { useLocalized } from '../../ui/locale';
import { useStoredText } from '../../ui/memory';
import { type Computation, useComputed } from '../../ui/useComputed';
import { inWorker } from '../../worker/solver';

export interface PastedOutput {
  input: string;
  output: string;
  setInput: (text: string) => void;
  setOutput: (text: string) => void;
  /** Undefined while a worker is busy. */
  review?: PastedReview;
}

/** The input and the output of Code's last tab, and their review while that tab is `open`. */
export function usePasted(
  { setup, display }: PuzzleLink,
  assignment: Assignment,
  open: boolean,
): PastedOutput {
  const { problem, lang: language } = display;
  // Until it is edited, the input is the task's.
  const usual =
    assignment.inputToPaste?.({ setup, problem }) ?? assignment.inputFor({ setup, problem });
  const [input, setInput] = useStoredText(`input ${assignment.id} ${problem}`, usual);
  const [output, setOutput] = useStoredText(`output ${assignment.id}`);
  const { value, busy } = useComputed(
    useLocalized((): Computation<PastedReview | undefined> => {
      const pasted = { task: { setup, problem, language }, input, output };
      if (!open) return { value: undefined };
      if (isQuickPasted(assignment, pasted)) return { value: reviewPasted(assignment, pasted) };
      return {
        start: (signal) => inWorker((worker) => worker.reviewPasted(assignment.id, pasted), signal),
      };
    }, [assignment, open, setup, problem, language, input, output]),
  );
  return { input, output, setInput, setOutput, review: busy ? undefined : value };
}
