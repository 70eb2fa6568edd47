import { byMeasure, type DeckRecord, type Measure, MEASURES } from './row';

/**
 * This project's own rows past the OEIS's, from `deckstep search 22`: the value and the deck of
 * each measure in turn. The page shows each until the device has searched that size itself.
 */
const EARLIER = [
  '128 001213243546576 432 012233213456456 496 012233213456456',
  '128 0001122334455667 512 0111023456437657 640 0111023456437657',
  '256 00121324354657687 890 01221123456437657 1018 01221123456437657',
  '256 000112233445566778 1034 012322134567548768 1290 012322134567548768',
  '512 0012132435465768798 1792 0122332134567548768 2048 0122332134567548768',
  '512 00011223344556677889 2078 01112345326546789789 2590 01112345326546789789',
  '1024 0012132435465768798a9 3602 011123433245678659879 4114 011123433245678659879',
  '1024 000112233445566778899a 4168 012341154325678976a98a 5192 012341154325678976a98a',
].map((line) => line.split(' '));

export const EARLIER_SIZES = EARLIER.map(([, deck]) => deck.length);

export function earlierRecords(n: number): Record<Measure, DeckRecord> | undefined {
  const cells = EARLIER.find(([, deck]) => deck.length === n);
  if (!cells) return undefined;
  return byMeasure((measure) => {
    const [value, deck] = cells.slice(2 * MEASURES.indexOf(measure));
    return { value: Number(value), deck };
  });
}
