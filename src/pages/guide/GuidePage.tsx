import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { MOST_VERSIONS } from '../../core/links/display';
import { readLink } from '../../core/links/readLink';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { HostLink } from '../../player/HostLink';
import { PageFrame } from '../../ui/PageFrame';
import tiles from '../front/tiles.module.css';
import { Thumbnail } from '../lessons/Thumbnail';
import { ClubPlan } from './ClubPlan';
import styles from './GuidePage.module.css';

interface Task {
  title: string;
  text: string;
  /** A link to an example, which is also the thumbnail, and that link's label. */
  link: string;
  action: string;
}

function classLink(): string {
  // Translators: choose five short first names that are common in your language. Put , between them.
  const names = t('Ana, Bo, Chloé, Dev, Eli').split(/\s*[,，、،]\s*/);
  // Translators: choose a short, traditional counting-out rhyme of your language.
  const rhyme = t('eeny meeny miny moe');
  const query = new URLSearchParams([...names.map((name) => ['card', name]), ['rhyme', rhyme]]);
  return `throw?${query}&circle=1`;
}

const tasks = (): Task[] => [
  {
    title: t('Let pupils find the rule'),
    // Translators: the capitalized words name controls. Write them as those do.
    text: t(
      'In Guess, pupils tap a guess, then deal by hand or with Deal. Each result joins a row of cards, and they choose an empty place to try next. Three hints come before Show me, and I know the rule tests them on three large cases.',
    ),
    link: 'throw?n=3&hide=1',
    action: t('Try Guess'),
  },
  {
    title: t('Show it on a projector'),
    // Translators: the capitalized words name controls. Write them as those do.
    text: t(
      'Choose Teach, then Present. A clicker or the arrow keys make each move, and the answer waits for the last one. In Guess, the class calls out and you tap.',
    ),
    link: 'count?to=8&hide=1&mode=present',
    action: t('Try Present'),
  },
  {
    title: t('Give pupils a link'),
    // Translators: the capitalized words name controls. Write them as those do.
    text: t(
      'Choose Share, then For pupils. That link and its QR code hold the one activity, with no solution. For homework with a score to hand in, turn on Ask me every move first.',
    ),
    link: 'colors?predict=1',
    action: t('Try Ask me every move'),
  },
  {
    title: t('Use your own class'),
    text: t(
      'In the set-up, paste your class list, and count it out by a rhyme. Names stay in the link, and are sent to no server.',
    ),
    link: classLink(),
    action: t('Try a class list'),
  },
  {
    title: t('Print for real cards'),
    // Translators: the capitalized words name controls. Write them as those do.
    text: t(
      'Choose Teach, then Print, and then Discovery sheet or Table of steps. Each pupil can have a different version, up to {most}, with one key for you.',
      { most: MOST_VERSIONS },
    ),
    link: 'throw?n=7',
    action: t('Open a puzzle to print'),
  },
  {
    title: t('Make your own lesson'),
    // Translators: the capitalized words name controls. Write them as those do.
    text: t(
      'On any puzzle, choose Teach, then Add to my lesson. Write the captions under Lessons. One link holds the whole lesson, and it prints one slide to a page.',
    ),
    link: 'colors?deck=0120323&view=map',
    action: t('Start from a puzzle'),
  },
];

function Tile({ task }: { task: Task }): ReactNode {
  const [link] = useState(() => readLink(task.link).link);
  return (
    <li>
      <Thumbnail link={link} />
      <h2>{task.title}</h2>
      <p>{task.text}</p>
      <HostLink to={link}>{task.action}</HostLink>
    </li>
  );
}

export const GuidePage = (): ReactNode => (
  <PageFrame
    title={t('Guide for teachers')}
    intro={sentences(
      t(
        'Deckstep needs no account. After one visit it works offline, but Python only once it has been run or its lesson opened.',
      ),
      t('A plan for a club is at the end of this page.'),
    )}
  >
    <ul className={clsx(tiles.tiles, styles.tasks)}>
      {tasks().map((task) => (
        <Tile key={task.link} task={task} />
      ))}
    </ul>
    <ClubPlan />
  </PageFrame>
);
