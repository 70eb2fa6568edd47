// oxlint-disable jsx-a11y/prefer-tag-over-role -- SVG has no elements for lists and buttons.
import type { KeyboardEvent, ReactNode, SVGProps } from 'react';
import { t } from '../core/messages/t';
import { LIST_NAMES } from './lists';
import { Marks } from './Marks';
import { PieceFace } from './PieceFace';
import { listsOf, type Piece, pieceIn, type Pose, type Scene } from './scene';
import { Tag } from './Tag';

/** Makes a button of every piece that has an answer. */
export interface Picking {
  onPick: (answer: number) => void;
  /** Only sets `aria-disabled`. `onPick` is still called, and decides whether the pick counts. */
  disabled?: boolean;
  /** If given, Tab stops at this answer alone, and a piece is picked as it gets the focus. */
  selected?: number;
}

/** Kept short, since the browser parses it for each moving piece in each frame. */
function posed({ x, y, rotate = 0, scale = 1, opacity = 1 }: Pose): SVGProps<SVGGElement> {
  const shift = `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
  const upright = rotate === 0 && scale === 1;
  return {
    transform: upright ? shift : `${shift} rotate(${rotate.toFixed(2)}) scale(${scale.toFixed(3)})`,
    opacity: opacity === 1 ? undefined : opacity,
  };
}

function asButton(answer: number, { onPick, disabled, selected }: Picking): SVGProps<SVGGElement> {
  const pick = (): void => onPick(answer);
  const isOther = selected !== undefined && selected !== answer;
  return {
    role: 'button',
    tabIndex: isOther ? -1 : 0,
    onFocus: isOther ? pick : undefined,
    'aria-disabled': disabled,
    onClick: pick,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      pick();
    },
  };
}

/** Any scene as one SVG. Its lists are the ones that screen readers get. */
export function Drawing({ scene, picking }: { scene: Scene; picking?: Picking }): ReactNode {
  const raised = pieceIn(scene, scene.raised);
  const { size, marks, move } = scene;

  const draw = ({ id, face, pose, spoken, current, answer, closed, leaving }: Piece): ReactNode => (
    <g
      key={id}
      role={leaving ? undefined : 'listitem'}
      aria-hidden={leaving}
      aria-current={current || undefined}
      aria-label={spoken}
      data-in-hand={(id === move?.piece && move.targets.length > 0) || undefined}
      {...posed(pose)}
    >
      {picking && answer !== undefined && !leaving && !closed ? (
        <g {...asButton(answer, picking)} aria-label={spoken}>
          <PieceFace {...face} />
        </g>
      ) : (
        <PieceFace {...face} />
      )}
    </g>
  );

  return (
    <svg
      width={size.width}
      height={size.height}
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="group"
      // Translators: the area where the cards or the players are drawn.
      aria-label={t('Stage')}
      direction="ltr"
      fontWeight={600}
      textAnchor="middle"
    >
      <Marks marks={marks} {...size} />
      {listsOf(scene).map(([id, pieces]) => (
        <g key={id} role="list" aria-label={LIST_NAMES[id]()}>
          {pieces.map(draw)}
        </g>
      ))}
      {/* SVG has no z-index, and the lists must keep their order. */}
      {raised && (
        <g {...posed(raised.pose)} aria-hidden pointerEvents="none">
          <PieceFace {...raised.face} />
        </g>
      )}
      {scene.tag && <Tag scene={scene} tag={scene.tag} />}
    </svg>
  );
}
