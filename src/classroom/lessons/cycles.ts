import type { ListedLesson } from './lesson';

/** The proof of docs/cycles.md. */
export const cycles: ListedLesson = {
  title: 'Why every cycle is a power of 2',
  question: 'Could a deck loop in exactly 6 moves?',
  cover: '#/colors?deck=0120323',
  suits: 'Age 16 and up',
  minutes: 25,
  slides: [
    {
      caption:
        'This deck is back after 8 moves. Other decks loop in 2, 4 or 16, but none in 3 or 6. Every cycle is a power of 2, and here is why.',
      link: '#/colors?deck=0120323',
    },
    {
      caption:
        'Call a card last if its color never comes again below it. The head runs from the top to the first last card. That card’s color leads.',
      link: '#/colors?deck=012123&view=layers',
    },
    {
      caption:
        'If the top card is not the lead, it passes out of the head, which gets 1 shorter. If it is the lead, it hops over the card below the head, which gets 1 longer.',
      link: '#/colors?deck=020323&view=layers',
    },
    {
      caption:
        'With one exception. If the card below the head is last too, the move is a swap: that color takes the lead, and the head keeps its length.',
      link: '#/colors?deck=01012&view=layers',
    },
    {
      caption:
        'Cards join the head behind a card of another color, so on a cycle its neighbors all differ. After a hop, then, the lead is not on top. Every hop is followed by a pass.',
      link: '#/colors?deck=0101011&view=layers',
    },
    {
      caption:
        'A lap leaves the head as long as it was, so the hops use up all the passes. So no pass can follow a swap. Nor can a hop, as a last card lies below the head. So it is swaps forever: a cycle of 2.',
      link: '#/colors?deck=010123&view=layers',
    },
    {
      caption:
        'Any other cycle goes hop, pass, hop, pass. The lead fills every other place of the head: it is a layer. Lift it out. A hop leaves the rest alone, and a pass is one ordinary move of the rest.',
      link: '#/colors?deck=020323&view=layers&beside=picture',
    },
    {
      caption:
        'So the rest is on a cycle half as long. Lift layers until a base is left: one color, with a cycle of 1, or a swap, with 2. Each layer doubles that, here to 8. Proved!',
      link: '#/colors?deck=0120323&view=layers&beside=picture',
    },
    {
      caption:
        'This limits a cycle. A layer needs a longer head beneath it, so each but the top one takes at least 2 cards, and the base at least 3. So 9 cards reach 16, and no more.',
      link: '#/colors?deck=043012132&step=12&view=layers&beside=picture',
    },
    {
      caption:
        'Layers let a computer skip ahead. Drag the timeline back: these 52 cards sort themselves into 25 layers in 83,886,078 moves. The proof is Deckstep’s own, and not peer reviewed.',
      link: '#/colors?deck=0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,14,14,15,15,16,16,17,17,18,18,19,19,20,20,21,21,22,22,23,23,24,24,25&step=117440508&view=layers&beside=picture',
    },
  ],
};
