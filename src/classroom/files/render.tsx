import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { t } from '../../core/messages/t';
import { loadOutliner } from './outlines';
import { POSTER, Poster } from './Poster';
import type { Still } from './still';

/** Gives the text of an SVG file that needs neither the page's styles nor any font. */
export type Renderer = (still: Still) => string;

/** Reads the light theme's colors, since a file must not depend on the maker's dark mode. */
function lightColors(): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    if (!known.has(name)) {
      const probe = document.body.appendChild(document.createElement('div'));
      probe.className = 'light';
      known.set(name, getComputedStyle(probe).getPropertyValue(name));
      probe.remove();
    }
    return known.get(name) ?? '';
  };
}

export async function loadRenderer(): Promise<Renderer> {
  const outline = await loadOutliner();
  const colorOf = lightColors();

  return ({ scene, sentence, picture }) => {
    const container = document.createElement('div');
    const root = createRoot(container);
    flushSync(() => root.render(<Poster scene={scene} sentence={sentence} />));
    const poster = document.importNode(container.children[0], true);
    root.unmount();
    if (picture) poster.querySelector('[data-scene]')?.replaceWith(picture);

    for (const paint of ['fill', 'stroke']) {
      for (const element of poster.querySelectorAll(`[${paint}^="var("]`))
        element.setAttribute(paint, colorOf(element.getAttribute(paint)?.slice(4, -1) ?? ''));
    }
    outline(poster);
    return new XMLSerializer().serializeToString(poster);
  };
}

export function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(t('This browser cannot draw pictures.'));
  return context;
}

/** Draws SVG files at a width, one above another. */
export async function rasterize(
  files: string[],
  width: number,
): Promise<OffscreenCanvasRenderingContext2D> {
  const height = (width * POSTER.height) / POSTER.width;
  const context = blankCanvas(width, height * files.length);
  for (const [index, file] of files.entries()) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(file)}`;
    await image.decode();
    context.drawImage(image, 0, index * height, width, height);
  }
  return context;
}
