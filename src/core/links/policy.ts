import type { Link } from './link';
import { lessonPage } from './lessonPage';

/** What may be shown, edited and saved. The screens read this, and never a link's mode. */
export interface Policy {
  /** Whether the header and every box show. If not, the main thing fills the window. */
  wholePage: boolean;
  /** Whether it has the presenter's bar, and type that reads from the back of a room. */
  presenting: boolean;
  /** The answer is in plain view, waits for the last step or a request, or is Predict's to ask. */
  answer: 'open' | 'hidden' | 'quizzed';
  /** Whether pupils are to find answers themselves, so that no chart or sheet gives one away. */
  discreet: boolean;
  /** Whether the set-up can be edited on the stage. */
  editable: boolean;
  /** Whether anything may be saved, in storage or as a file. An embed's sandbox blocks downloads. */
  saves: boolean;
  /** Whether the page is the lesson editor, whose link is no use to anyone else. */
  drafting: boolean;
  /** Whether a new version may be offered now. */
  interruptible: boolean;
}

/** The policy for a link in the browser's address or, given its lesson's policy, on a slide. */
export function policyOf({ page, setup, display }: Link, lesson?: Policy): Policy {
  const { mode, predict, hide } = display;
  const wholePage = !lesson && mode === 'page';
  const presenting = !lesson && mode === 'present';
  return {
    wholePage,
    presenting,
    answer: predict ? 'quizzed' : hide || presenting ? 'hidden' : 'open',
    discreet: hide,
    editable: wholePage && !predict,
    saves: lesson?.saves ?? mode !== 'embed',
    drafting: wholePage && page === lessonPage && setup.edit === true,
    interruptible: wholePage && !predict && page !== lessonPage,
  };
}
