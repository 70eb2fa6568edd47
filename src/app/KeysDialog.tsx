import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog';
import styles from './KeysDialog.module.css';

const KEYS: [keys: string[], action: string][] = [
  [['Space'], 'Play or pause'],
  [['→', 'PageDown'], 'Next step'],
  [['←', 'PageUp'], 'Previous step'],
  [[',', '.'], 'Previous or next discard in a long count, or change of a program’s deck'],
  [['Home', 'End'], 'First or last step'],
  [['+', '−'], 'Faster or slower'],
  [['↓', '↑'], 'Next or previous step, when presenting'],
  [['Enter'], 'Leave a field, or try the next set-up in Guess'],
  [['Ctrl+Enter'], 'Run the program, from its editor'],
  [['Esc'], 'Leave the editor or full screen, then stop presenting'],
  [['?'], 'This list'],
];

export const KeysDialog = ({ onClose }: { onClose: () => void }): ReactNode => (
  <Dialog title="Keys" onClose={onClose}>
    <dl className={styles.keys}>
      {KEYS.map(([keys, action]) => (
        <div key={action}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  </Dialog>
);
