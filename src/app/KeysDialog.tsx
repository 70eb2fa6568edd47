import type { ReactNode } from 'react';
import { t } from '../core/messages/t';
import { Dialog } from '../ui/Dialog';
import styles from './KeysDialog.module.css';

const keyList = (): [keys: string[], action: string][] => [
  [[t('Space', {}, 'key')], t('Play or pause')],
  [['→', 'PageDown'], t('Next step')],
  [['←', 'PageUp'], t('Previous step')],
  [[',', '.'], t('Previous or next card thrown away, or change in a program’s deck')],
  [['Home', 'End'], t('First or last step')],
  [['+', '−'], t('Faster or slower')],
  [['↓', '↑'], t('Next or previous step, when presenting')],
  [['Enter'], t('Leave a field, or try the next set-up in Guess')],
  [['Ctrl+Enter'], t('Run the program, from its editor')],
  [['Tab'], t('Indent, in the editor. Press Esc first to move on from it.')],
  [['Esc'], t('Leave the editor or full screen, then stop presenting')],
  [['?'], t('This list')],
];

export const KeysDialog = ({ onClose }: { onClose: () => void }): ReactNode => (
  <Dialog title={t('Keys')} onClose={onClose}>
    <dl className={styles.keys}>
      {keyList().map(([keys, action]) => (
        <div key={action}>
          <dt>
            {keys.map((key) => (
              <kbd key={key} dir="auto">
                {key}
              </kbd>
            ))}
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  </Dialog>
);
