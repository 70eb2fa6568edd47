import type { ReactNode } from 'react';
import { readLink } from '../../core/links/readLink';
import { t } from '../../core/messages/t';
import { HostLink } from '../../player/HostLink';
import { Box, Hint } from '../../ui/layout';
import styles from './GuidePage.module.css';

interface Part {
  minutes: number;
  title: string;
  text: string;
  questions: string[];
  /** What to open for this part, and that link's label. */
  link: string;
  action: string;
}

const parts = (): Part[] => [
  {
    minutes: 5,
    title: t('Show the move'),
    text: t('Take a vote on 5 cards, and let a pupil deal them. Do not hint at a rule.'),
    questions: [t('Which card will be left?'), t('Which card cannot be, and why?')],
    link: 'throw?n=5&hide=1&mode=present',
    action: t('Present 5 cards'),
  },
  {
    minutes: 12,
    title: t('Collect results'),
    // Translators: the capitalized words name controls. Write them as those do.
    text: t(
      'In Guess, choose Share, then For pupils. Pairs guess and deal decks of 2 to 17 cards. With real cards, they fill in a Discovery sheet.',
    ),
    questions: [t('Which guess surprised you?'), t('Which deck would tell you the most next?')],
    link: 'throw?n=3&hide=1',
    action: t('Open Guess'),
  },
  {
    minutes: 8,
    title: t('Find a pattern'),
    // Translators: the capitalized words name controls. Write them as those do.
    text: t(
      'List the results in order on the board. A pair that is stuck takes one Hint. Show the chart only when the class has an idea.',
    ),
    questions: [
      t('Why is the answer never odd?'),
      t('Where does it start over? Where will it do so next?'),
    ],
    link: 'lesson?id=throw&slide=7',
    action: t('Open the chart'),
  },
  {
    minutes: 8,
    title: t('Test the rule'),
    // Translators: the capitalized words name controls. Write them as those do.
    text: t(
      'Each pair writes its rule down, and presses I know the rule to face three large decks. Those who pass go on to Challenge a friend.',
    ),
    questions: [
      t('Could another pair use your rule without your help?'),
      t('Does it work for 16 cards? For 17?'),
    ],
    link: 'lesson?id=throw&slide=8',
    action: t('Test one deck together'),
  },
  {
    minutes: 8,
    title: t('Ask why'),
    text: t('Deal 8 cards slowly, and stop after each pass. Then deal 10 until 8 are left.'),
    questions: [
      t('What happens to the bottom card when the deck is even?'),
      t('Do three right answers prove a rule?'),
    ],
    link: 'lesson?id=throw&slide=9',
    action: t('Open those slides'),
  },
  {
    minutes: 4,
    title: t('Leave a puzzle'),
    text: t('Change the game: first move a card to the bottom, and then throw one away.'),
    questions: [t('Which part of your rule still holds?')],
    link: 'throw?n=5&pattern=UD&hide=1',
    action: t('Open the new game'),
  },
];

/** A timed plan for one meeting of a club. */
export function ClubPlan(): ReactNode {
  const plan = parts();
  const minutesBefore = (index: number): number =>
    plan.slice(0, index).reduce((sum, { minutes }) => sum + minutes, 0);
  return (
    <Box title={t('A club in {minutes} minutes', { minutes: minutesBefore(plan.length) })}>
      <Hint>
        {t(
          'Throwing cards, for age 12 and up. You need a projector, and for each pair a phone or 17 numbered cards.',
        )}
      </Hint>
      <ol className={styles.plan}>
        {plan.map(({ title, text, questions, link, action }, index) => (
          <li key={link}>
            <div>
              <h3>{title}</h3>
              <Hint>
                {t('Minute {from} to {to}', {
                  from: minutesBefore(index),
                  to: minutesBefore(index + 1),
                })}
              </Hint>
            </div>
            <div>
              <p>{text}</p>
              <HostLink to={readLink(link).link}>{action}</HostLink>
            </div>
            <ul aria-label={t('Questions to ask')}>
              {questions.map((question) => (
                <li key={question}>
                  <q>{question}</q>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </Box>
  );
}
