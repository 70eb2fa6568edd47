import type { ReactNode } from 'react';
import { readLink } from '../../core/links/readLink';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { PageFrame } from '../../ui/PageFrame';
import { Thumbnail } from '../lessons/Thumbnail';
import styles from './GuidePage.module.css';

/** Each task has a set-up that pictures it, and a link to try it. */
const TASKS = [
  {
    title: 'Let pupils find the rule',
    text: 'Open a puzzle in Guess. Pupils guess the end, deal it, and collect what they find in a table. When they see the rule, three large cases test it.',
    link: 'throw?n=3&hide=1',
    action: 'Try Guess',
  },
  {
    title: 'Show it on a projector',
    text: 'Choose Teach, then Present. A clicker or the arrow keys make each move, and the answer waits for the last one. In Guess, the class calls out and you tap.',
    link: 'count?to=8&hide=1&mode=present',
    action: 'Try Present',
  },
  {
    title: 'Hand on what is on your screen',
    text: 'Share gives a link and a QR code. A link from Guess keeps the answer hidden. For homework with a score to hand in, tick Ask me every move first.',
    link: 'colors?predict=1',
    action: 'Try Ask me every move',
  },
  {
    title: 'Use your own class',
    text: 'In the set-up, paste your class list, and count it out by a rhyme. Names stay in the link, and are sent to no server.',
    link: 'throw?card=Ana&card=Bo&card=Chloé&card=Dev&card=Eli&rhyme=eeny+meeny+miny+moe&circle=1',
    action: 'Try a class list',
  },
  {
    title: 'Print for real cards',
    text: 'Choose Teach, then Print. Guess prints a sheet to discover the rule with. Watch prints a table of moves and its key, in a different version for each pupil if you like.',
    link: 'throw?n=7',
    action: 'Open a puzzle to print',
  },
  {
    title: 'Make your own lesson',
    text: 'On any puzzle, choose Teach, then Add to my lesson. Write the captions under Lessons. One link holds the whole lesson, and it prints one slide to a page.',
    link: 'colors?deck=0120323&view=map',
    action: 'Start from a puzzle',
  },
].map((task) => ({ ...task, link: readLink(task.link).link }));

export const GuidePage = ({ host }: { host: Host }): ReactNode => (
  <PageFrame
    title="Guide for teachers"
    intro="Deckstep needs no account and no set-up. After one visit it works offline."
  >
    <ul className={styles.tasks}>
      {TASKS.map(({ title, text, link, action }) => (
        <li key={title}>
          <Thumbnail link={link} />
          <h2>{title}</h2>
          <p>{text}</p>
          <HostLink open={host.open} to={link}>
            {action}
          </HostLink>
        </li>
      ))}
    </ul>
  </PageFrame>
);
