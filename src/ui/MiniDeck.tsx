import type { ReactNode } from 'react';
import styles from './MiniDeck.module.css';
import { type Paint, paintsFor } from '../scene/palette';

interface MiniDeckProps {
  labels: readonly string[];
  /** Pass the paints of the starting deck when this is a later state of it. */
  paints?: Map<string, Paint>;
}

/** A deck small enough to sit in a line of text. */
export const MiniDeck = ({ labels, paints = paintsFor(labels) }: MiniDeckProps): ReactNode => (
  <span dir="ltr" translate="no" className={styles.deck}>
    {labels.map((label, place) => (
      <span key={place} dir="auto" style={paints.get(label)}>
        {label}
      </span>
    ))}
  </span>
);
