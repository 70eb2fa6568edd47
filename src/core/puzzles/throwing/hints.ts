import { range } from '../../math';
import { t } from '../../messages/t';
import { listed } from '../../words';
import type { Finding, RuleHint } from '../levels';

type Halving = 'DU' | 'UD';

const sizeOf = ({ given }: Finding): number => Number(given[0]);
const powerIn = (n: number): number => 2 ** Math.floor(Math.log2(n));
const about = (sizes: number[]): number[][] => sizes.map((n) => [n]);

function powersOfTwo(pattern: Halving, findings: Finding[]): RuleHint {
  const powers = findings.map(sizeOf).filter((n) => n > 1 && n === powerIn(n));
  if (powers.length < 2)
    return {
      text: t('Try 4 cards and 8 cards. Where in the deck did the last card start?'),
      about: about([4, 8]),
    };
  const sizes = listed(powers.map(String), 'and');
  return {
    text:
      pattern === 'DU'
        ? t('With {sizes} cards, the bottom one was left. When will that happen next?', { sizes })
        : t('With {sizes} cards, the top one was left. When will that happen next?', { sizes }),
    about: about(powers),
  };
}

function steps(findings: Finding[]): RuleHint {
  const inRow = (from: number): Finding[] =>
    findings.filter((one) => range(from, from + 2).includes(sizeOf(one)));
  const found = [5, 9, 10, 11, 12, 13].map(inRow).find(({ length }) => length === 3);
  if (!found)
    return {
      text: t('Try 5, 6 and 7 cards. What does one more card do to the answer?'),
      about: about([5, 6, 7]),
    };
  return {
    text: t(
      'These answers go {answers}. What does one more card add, and when do they start over?',
      {
        answers: listed(
          found.map(({ answer }) => String(answer)),
          'and',
        ),
      },
    ),
    about: found.map(({ given }) => given),
  };
}

function excess(findings: Finding[]): RuleHint {
  // With an excess of 1 or 2, doubling looks like adding.
  const found = findings.findLast((one) => sizeOf(one) - powerIn(sizeOf(one)) >= 3);
  if (!found)
    return {
      text: t('Try 11 cards, which is 3 more than 8. How do you get its answer from 3?'),
      about: about([8, 11]),
    };
  const [n, card] = [sizeOf(found), found.answer];
  const power = powerIn(n);
  return {
    text: t(
      '{n} is {extra} more than {power}, and its answer is {card}. How do you get {card} from {extra}?',
      { n, power, card, extra: n - power },
    ),
    about: about([power, n]),
  };
}

/** The hints lead from the powers of 2, through the steps between them, to the formula. */
export const hintsFor = (pattern: Halving, findings: Finding[]): RuleHint[] => [
  powersOfTwo(pattern, findings),
  steps(findings),
  excess(findings),
];
