import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { defaults, isFallback, type Values } from '../../core/setups/param';
import { Button } from '../../ui/Button';
import { type Entries, defineStore, useStoredEntry } from '../../ui/memory';
import { Menu } from '../../ui/Menu';
import type { Example } from '../panel';
import { bringStageIntoView } from '../stage/stageInView';
import type { Player } from '../usePlayer';
import styles from './Examples.module.css';

/** By puzzle: the list that an example brought, as text, and the user's list that it replaced. */
const swaps = defineStore<Entries<{ brought: string; aside?: unknown }>>([]);

/** The menu of examples. An example either keeps the user's own list, or says that it has set it aside. */
export function Examples({ player: { panel, host, change } }: { player: Player }): ReactNode {
  const { id, params } = panel.puzzle;
  const { setup } = host.link;
  const [swap, setSwap] = useStoredEntry(swaps, id);
  const [key, list] = Object.entries(params).find(([, { repeated }]) => repeated) ?? [];
  const swapped = key && list?.format(setup[key]) === swap?.brought;
  const own = key && list && (swapped || isFallback(list, setup[key]) ? swap?.aside : setup[key]);

  function open(changes: Values): void {
    change(changes, 0, defaults(params));
    if (!key || !list) return;
    const dealt = changes[key] ?? list.fallback;
    setSwap(dealt === own ? { brought: '' } : { brought: list.format(dealt), aside: own });
  }

  function choose({ deal }: Example): void {
    deal(open, key && list ? { ...setup, [key]: own ?? list.fallback } : setup);
    bringStageIntoView();
  }

  function putBack(listKey: string): void {
    change({ [listKey]: own });
    setSwap({ brought: '' });
    bringStageIntoView();
  }

  return (
    <>
      <Menu label={t('Examples')}>
        {panel.examples
          .filter(({ appliesTo }) => appliesTo?.(setup) !== false)
          .map((example, index) => (
            <Button key={index} onClick={() => choose(example)}>
              {example.label()}
            </Button>
          ))}
      </Menu>
      {key && swapped && own !== undefined && (
        <output className={styles.aside}>
          <span>{t('Your list is set aside.')}</span>
          <Button look="chip" onClick={() => putBack(key)}>
            {t('Put my list back')}
          </Button>
        </output>
      )}
    </>
  );
}
