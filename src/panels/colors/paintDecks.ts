import type { Deck } from '../../core/puzzles/colors/deck';
import type { Paint } from '../../scene/palette';

/** The smallest cell, in CSS pixels, that can carry its label. */
const LEGIBLE = 11;

type Paints = Map<string, Paint>;

/** One pixel per card, for CSS to stretch. Thousands of rectangles would stall the page. */
function paintPixels(context: CanvasRenderingContext2D, decks: Deck[], paints: Paints): void {
  const colors = new Map<string, number>();
  for (const [label, { background }] of paints) {
    // A canvas gives any opaque color back as #rrggbb.
    context.fillStyle = background;
    colors.set(label, parseInt(`${context.fillStyle.slice(1)}ff`, 16));
  }
  const image = context.createImageData(decks.length, decks[0].length);
  const pixels = new DataView(image.data.buffer);
  decks.forEach((deck, column) =>
    deck.forEach((label, place) =>
      pixels.setUint32(4 * (place * decks.length + column), colors.get(label) ?? 0),
    ),
  );
  context.putImageData(image, 0, 0);
}

function paintCards(
  context: CanvasRenderingContext2D,
  decks: Deck[],
  paints: Paints,
  across: number,
  down: number,
): void {
  const gap = 1.5;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = `600 ${Math.min(across, down) * 0.62}px Inter Variable, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  decks.forEach((deck, column) =>
    deck.forEach((label, place) => {
      const [x, y] = [column * across, place * down];
      const { background = '', color = '#1f2a2e' } = paints.get(label) ?? {};
      context.fillStyle = background;
      context.beginPath();
      context.roundRect(x + gap / 2, y + gap / 2, across - gap, down - gap, 3);
      context.fill();
      context.fillStyle = color;
      context.fillText(label, x + across / 2, y + down / 2 + 0.5, across - 2 * gap);
    }),
  );
}

/** Fills a canvas of the given CSS size with one column per deck, labeled if there is room. */
export function paintDecks(
  canvas: HTMLCanvasElement | null,
  decks: Deck[],
  paints: Paints,
  width: number,
  height: number,
): void {
  const context = canvas?.getContext('2d');
  if (!canvas || !context) return;
  const [across, down] = [width / decks.length, height / decks[0].length];
  const labeled = Math.min(across, down) >= LEGIBLE;
  canvas.width = labeled ? width * devicePixelRatio : decks.length;
  canvas.height = labeled ? height * devicePixelRatio : decks[0].length;
  canvas.style.imageRendering = labeled ? 'auto' : 'pixelated';
  if (labeled) paintCards(context, decks, paints, across, down);
  else paintPixels(context, decks, paints);
}
