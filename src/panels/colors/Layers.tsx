import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { cycleOf, type Layering, layersOf } from '../../core/colors/layers';
import type { ColorFrame, ColorRun } from '../../core/colors/run';
import { range } from '../../core/math';
import { grouped, plural } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { paintsFor } from '../../scene/palette';
import { textWidth } from '../../scene/text';
import { Hint } from '../../ui/layout';
import { MiniDeck } from '../../ui/MiniDeck';
import { layerRows } from './layerRows';
import styles from './Layers.module.css';

/** More cards than this can make so many layers that each gets only a line. */
const MOST_ROOMY = 16;
/** More than this are slivers, and the row's heading gives their label. */
const MOST_LABELED = 60;

function Summary({ layering, run }: { layering: Layering; run: ColorRun }): ReactNode {
  const { layers, base } = layering;
  if (!base) {
    return (
      <Hint>
        {layers.length > 0
          ? `${plural(layers.length, 'layer')} so far. A layer can still break up`
          : 'No layers now. They form and break up'}{' '}
        until the cycle begins, at step {grouped(run.measures.transient)}.
      </Hint>
    );
  }
  const total = <strong className={styles.total}>{grouped(cycleOf(layering))}</strong>;
  if (layers.length === 0)
    return <Hint>This deck is a base with no layers, so its cycle is {total}</Hint>;
  return (
    <Hint>
      Each layer plays once for every move beneath it, so each one doubles the cycle:{' '}
      {layers.length > 4 ? (
        <>
          2<sup>{layers.length}</sup>
        </>
      ) : (
        layers.map(() => 2).join(' × ')
      )}{' '}
      × {base.cycle} = {total}
    </Hint>
  );
}

/** The deck with each layer lifted onto a row of its own. A card keeps its place from left to right. */
export function Layers({ run, frame: { deck } }: ViewProps<ColorRun, ColorFrame>): ReactNode {
  const paints = useMemo(() => paintsFor(run.setup.deck), [run]);
  const layering = layersOf(deck);
  const rows = layerRows(layering, deck[0]);
  const roomy = deck.length <= MOST_ROOMY;
  const stride = roomy ? 1 : deck.length > MOST_LABELED ? 20 : 10;
  const numbered = range(1, deck.length).filter((place) => place === 1 || place % stride === 0);
  // As a share of the row, which is a container.
  const pitch = 100 / deck.length;
  const slot = (place: number): { left: string; width: string } => ({
    left: `${pitch * (place + 0.5)}cqw`,
    width: `min(${pitch * 0.86}cqw, ${Math.max(1.8, textWidth(deck[place]))}rem)`,
  });
  // Keyed by their turn in the row, so that a jump moves the cards and makes no new ones.
  const card = ([place, label]: [number, string], turn: number): ReactNode => (
    <span
      key={turn}
      className={styles.card}
      style={{
        ...paints.get(label),
        ...slot(place),
        fontSize:
          deck.length > MOST_LABELED ? 0 : `min(1em, ${(pitch * 0.7) / textWidth(label)}cqw)`,
      }}
    >
      {label}{' '}
    </span>
  );

  return (
    <div
      className={styles.layers}
      data-dense={!roomy}
      style={{ '--rows': rows.length } as CSSProperties}
    >
      <Summary layering={layering} run={run} />
      <table aria-label="Layers">
        <thead>
          <tr>
            <th>part</th>
            <th className={styles.cards}>
              <span className="unseen">cards</span>
              {numbered.map((place) => (
                <span key={place} aria-hidden style={{ left: slot(place - 1).left }}>
                  {place}
                </span>
              ))}
            </th>
            <th>next</th>
            <th>cycle</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, note, colors, next, plays, factor }) => (
            <tr key={name} aria-current={plays}>
              <th scope="row">
                {name}{' '}
                {!roomy && colors.length === 1 && <MiniDeck labels={colors} paints={paints} />}{' '}
                <small>{note}</small>
              </th>
              <td className={styles.cards}>
                {[...deck.entries()].filter(([, label]) => colors.includes(label)).map(card)}
              </td>
              <td>{next}</td>
              <td>{factor}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
