import { proofPage } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import type { ListedLesson } from './lesson';

/** The proof of docs/cycles.md in outline: first the peeling, and then why it must happen. */
export const cycles = (): ListedLesson => ({
  title: t('Why every cycle is a power of 2'),
  question: t('Could a cycle have exactly 6 moves?'),
  cover: '#/colors?deck=0120323&view=layers',
  audience: t('Age {age} and up', { age: 16 }),
  minutes: 25,
  more: { label: t('Read the whole proof'), page: proofPage },
  slides: [
    {
      caption: t('When will this deck come back? Guess, and then play it out.'),
      link: '#/colors?deck=0120323&hide=1',
    },
    {
      // Translators: keep each number, in digits. “the 1” is the card of color 1. “the lead” is the color in front, as in a race.
      caption: t(
        'It took 8 moves. Here are the same cards in rows. The color that runs out first is the lead: here, the 1. It plays every 2nd move, which makes it a layer.',
      ),
      link: '#/colors?deck=0120323&view=layers',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Peel the 1 off. The other cards move just as before, but no longer wait for it. So they are back in half the time: 4 moves. Now the 0 plays every 2nd move.',
      ),
      link: '#/colors?deck=020323&view=layers',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Peel the 0 off too. Two colors are left, which swap forever in a cycle of 2. That is a base. So is one color alone, with a cycle of 1.',
      ),
      link: '#/colors?deck=2323&view=layers',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'So each layer doubles the cycle. This deck has 3 layers, over a base with a cycle of 2. When will it come back?',
      ),
      link: '#/colors?deck=043012132&view=layers&hide=1',
    },
    {
      // Translators: keep each number, in digits. “the lead” is the color in front, as in a race.
      caption: t(
        'Why must every cycle peel? Watch the lead’s last card, in the outline. Playing the lead, here 0, pushes that card 1 place down. Any other color pulls it 1 place up.',
      ),
      link: '#/colors?deck=0101011&view=layers',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Around a cycle, pushes and pulls must cancel. And the lead lands behind another color, so it never plays twice in a row. So it plays every 2nd move: a layer, like the 4 in the top row.',
      ),
      link: '#/colors?deck=043012132&until=6&view=layers',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'There is one exception. Here the 0 jumps over the last 1, which becomes the lead. On a cycle, the two must then swap forever. That is a base.',
      ),
      link: '#/colors?deck=010123&view=layers',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'So every cycle peels down to a base, and is a power of 2. Here is every order of these 7 cards. Each of the 18 cycles has 2, 4 or 8 moves.',
      ),
      link: '#/colors?deck=0120323&view=map&beside=picture',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Any deck settles like this. Drag the timeline back: these 52 cards sort themselves into 25 layers in 83,886,078 moves. The proof is Deckstep’s own, and not peer reviewed.',
      ),
      link: '#/colors?deck=0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,14,14,15,15,16,16,17,17,18,18,19,19,20,20,21,21,22,22,23,23,24,24,25&step=117440508&view=layers',
    },
  ],
});
