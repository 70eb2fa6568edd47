import { PANELS } from '../../src/panels/registry';
import { distance, scaledDown } from '../../src/scene/geometry';
import { areaOf, piecesOf } from '../../src/scene/scene';
import { fitLabel, textWidth } from '../../src/scene/text';
import { solveLink } from './core';

/** The stage of a phone's first screen, and of a laptop's. */
export const PHONE = { width: 364, height: 340, em: 16 };
export const LAPTOP = { width: 924, height: 420, em: 16 };

/** The scenes of a link, by step. */
export function scenesOf(text, size = LAPTOP, overrides = {}) {
  const { link, puzzle, run } = solveLink(text);
  const options = {
    view: link.display.view,
    hidesMove: false,
    asksMoves: false,
    hint: false,
    ...overrides,
  };
  const at = (step) =>
    (PANELS[puzzle.id].views[options.view]?.scene ?? PANELS[puzzle.id].scene)(
      { run, frame: puzzle.frameAt(run, step) },
      {
        ...options,
        hint: options.hint && step === 0 ? (run.lastStep % 2 ? 'move' : 'guess') : undefined,
        size: scaledDown(size),
      },
    );
  return { at, lastStep: run.lastStep };
}

export const textsOf = ({ marks }) => marks.flatMap((mark) => mark.text ?? []);

/** The upright box round a piece, tilted or not. */
function boundsOf(piece) {
  const { x, y, width, height } = areaOf(piece);
  const tilt = Math.sin((Math.abs(piece.pose.rotate ?? 0) * Math.PI) / 180);
  return { x, y, width: width + height * tilt, height: height + width * tilt };
}

function labelsOf(scene) {
  const onPieces = piecesOf(scene).map((piece) => {
    const { text, size } = fitLabel(piece.face);
    const { x, y, scale = 1 } = piece.pose;
    return { text, piece, x, y, width: textWidth(text, size * scale), height: 0.75 * size * scale };
  });
  const captions = scene.marks
    .filter(({ text }) => text)
    .map(({ text, size, x, y, anchor }) => {
      const width = textWidth(text, size);
      const shift = { start: width / 2, end: -width / 2 }[anchor] ?? 0;
      return { text, x: x + shift, y, width, height: size };
    });
  return [...onPieces, ...captions];
}

/** Whatever leaves the stage, and each label that a piece, another label or an arrow covers. */
export function flawsOf(scene) {
  const { width, height } = scene.size;
  const [pieces, labels] = [piecesOf(scene), labelsOf(scene)];
  const arrows = scene.marks.filter(({ kind }) => kind === 'arrow').flatMap(({ points }) => points);
  const inside = ({ x, y, width: across = 0, height: down = 0 }) =>
    x >= across / 2 && x <= width - across / 2 && y >= down / 2 && y <= height - down / 2;
  const touches = (label) => (area) => distance(area, label) === 0;
  // A seat is round, so its box would claim corners that it does not cover.
  const covers = (label) => (piece) => {
    const area = areaOf(piece);
    if (piece.face.shape !== 'seat') return touches(label)(area);
    const spine = { ...area, width: area.width - area.height, height: 0 };
    return distance(spine, label) < area.height / 2;
  };

  return [
    ...pieces.filter((piece) => !inside(boundsOf(piece))).map(({ id }) => `${id} is outside`),
    ...(arrows.every(inside) ? [] : ['an arrow is outside']),
    ...labels.flatMap((label) =>
      [
        !inside(label) && 'is outside',
        pieces.filter((piece) => piece !== label.piece).some(covers(label)) && 'is under a piece',
        labels.filter((other) => other !== label).some(touches(label)) && 'meets a label',
        arrows.some(touches(label)) && 'is under an arrow',
      ].flatMap((flaw) => (flaw ? `“${label.text}” ${flaw}` : [])),
    ),
  ];
}
