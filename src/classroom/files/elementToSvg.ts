// Libraries that picture an element wrap its HTML in an SVG, which slide programs show as blank.
// This redraws it with plain shapes and text.
import { range } from '../../core/math';
import { createShape } from './createShape';
import { withDirection, withoutIsolates } from './lines';

const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-opacity', 'opacity'];

const isPainted = (color: string): boolean => !/^rgba\(.*, 0\)$/.test(color);

const fontAttributes = ({
  fontSize,
  fontFamily,
}: CSSStyleDeclaration): Record<string, string | number> => ({
  'font-size': parseFloat(fontSize),
  'font-family': fontFamily.replaceAll('"', ''),
});

/** A copy of an SVG element with its styles inlined. */
function copyOf(element: Element): Element[] {
  const style = getComputedStyle(element);
  const canvas = element.matches('foreignObject') && element.querySelector('canvas');
  const copy = createShape(
    canvas ? 'image' : element.matches('svg, text') ? 'g' : element.localName,
    {
      ...Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value])),
      ...Object.fromEntries(PAINT.map((name) => [name, style.getPropertyValue(name)])),
      ...(canvas && {
        href: canvas.toDataURL(),
        preserveAspectRatio: 'none',
        'image-rendering': 'pixelated',
      }),
    },
  );
  copy.removeAttribute('class');

  if (element instanceof SVGTextElement) {
    let index = 0;
    for (const { textContent, parentElement } of textsIn(element)) {
      const last = element.getNumberOfChars() - 1;
      const characters = range(index, index + textContent.length - 1).map((at) =>
        Math.min(at, last),
      );
      // Where the text runs right to left, its first character is not its leftmost.
      const x = Math.min(...characters.map((at) => element.getExtentOfChar(at).x));
      const { y } = element.getStartPositionOfChar(characters[0]);
      const place = {
        x,
        y,
        'text-anchor': 'start',
        ...fontAttributes(getComputedStyle(parentElement ?? element)),
      };
      copy.append(createShape('text', place, textContent));
      index += textContent.length;
    }
  } else if (!canvas) copy.append(...Array.from(element.children).flatMap(copyOf));
  return [copy];
}

const textsIn = (element: Element): Text[] =>
  Array.from(element.childNodes).flatMap((node) =>
    node instanceof Text ? (node.data ? [node] : []) : node instanceof Element ? textsIn(node) : [],
  );

const segmenter = new Intl.Segmenter('en');

/** A text node's words with their positions. A word split across lines counts as two. */
function wordsIn(node: Text): { text: string; extent: Range; edges: number[] }[] {
  const words: ReturnType<typeof wordsIn> = [];
  let lineEnd = -Infinity;
  for (const { segment, index } of segmenter.segment(node.data)) {
    if (/\s/.test(segment)) lineEnd = -Infinity;
    if (!withoutIsolates(segment).trim()) continue;
    const extent = new Range();
    extent.setStart(node, index);
    extent.setEnd(node, index + segment.length);
    const { x, y, height, bottom } = extent.getBoundingClientRect();
    if (y + height / 2 > lineEnd) words.push({ text: '', extent, edges: [] });
    const word = words[words.length - 1];
    word.text += segment;
    word.extent.setEnd(node, index + segment.length);
    word.edges.push(x);
    lineEnd = bottom;
  }
  return words;
}

/** Redraws an HTML element as SVG shapes and text, scaled to `width`. */
export function elementToSvg(root: HTMLElement, width: number): SVGElement {
  const origin = root.getBoundingClientRect();
  const zoom = root.offsetWidth / origin.width;
  const boxOf = (part: Element | Range): Record<'x' | 'y' | 'width' | 'height', number> => {
    const box = part.getBoundingClientRect();
    return {
      x: (box.x - origin.x) * zoom,
      y: (box.y - origin.y) * zoom,
      width: box.width * zoom,
      height: box.height * zoom,
    };
  };

  const wordsOf = (node: Text, style: CSSStyleDeclaration): Element[] =>
    wordsIn(node).map(({ text, extent, edges }) => {
      // A lone bracket has no neighbor to show which way it faces.
      const rtl = /^\p{Bidi_M}$/u.test(text)
        ? style.direction === 'rtl'
        : edges[0] > edges[edges.length - 1];
      const { x, y, width: textLength, height } = boxOf(extent);
      const baseline = y + height / 2 + 0.35 * parseFloat(style.fontSize);
      return createShape(
        'text',
        { x, y: baseline, textLength, fill: style.color, ...fontAttributes(style) },
        withDirection(text, rtl),
      );
    });

  function backdropOf(element: HTMLElement, style: CSSStyleDeclaration): Element[] {
    const { x, y, width: across, height } = boxOf(element);
    const rule = {
      stroke: style.borderBottomColor,
      'stroke-width': parseFloat(style.borderBottomWidth),
    };
    const framed = parseFloat(style.borderLeftWidth) > 0;
    const { a, b, c, d } = new DOMMatrix(style.transform);
    const [w, h] = b === 0 ? [across, height] : [element.offsetWidth, element.offsetHeight];
    const radius = parseFloat(style.borderTopLeftRadius);
    return [
      (framed || isPainted(style.backgroundColor)) &&
        createShape('rect', {
          x: -w / 2,
          y: -h / 2,
          width: w,
          height: h,
          rx: Math.min(radius, h / 2),
          transform: `matrix(${b === 0 ? '1 0 0 1' : [a, b, c, d].join(' ')} ${x + across / 2} ${y + height / 2})`,
          fill: isPainted(style.backgroundColor) ? style.backgroundColor : 'none',
          ...(framed && rule),
        }),
      !framed &&
        rule['stroke-width'] > 0 &&
        createShape('path', { d: `M${x} ${y + height}h${across}`, ...rule }),
    ].filter((shape) => shape !== false);
  }

  function shapesOf(element: Element): Element[] {
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.clipPath !== 'none') return [];
    if (!(element instanceof HTMLElement)) {
      const { x, y } = boxOf(element);
      return [createShape('g', { transform: `translate(${x} ${y})` }, ...copyOf(element))];
    }
    const inside = Array.from(element.childNodes).flatMap((node) =>
      node instanceof Text ? wordsOf(node, style) : node instanceof Element ? shapesOf(node) : [],
    );
    return [...backdropOf(element, style), ...inside];
  }

  return createShape('g', { transform: `scale(${width / root.offsetWidth})` }, ...shapesOf(root));
}
