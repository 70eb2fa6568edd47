import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { mod } from '../core/math';
import { isRightToLeft } from '../core/messages/t';
import styles from './Tabs.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string }[];
  selected: Id;
  onSelect: (id: Id) => void;
  children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  children,
}: TabsProps<Id>): ReactNode {
  const prefix = useId();

  function moveFocus(event: KeyboardEvent, from: number): void {
    const right = isRightToLeft() ? -1 : 1;
    const target = { ArrowLeft: from - right, ArrowRight: from + right, Home: 0, End: -1 }[
      event.key
    ];
    if (target === undefined) return;
    event.preventDefault();
    const { id } = tabs[mod(target, tabs.length)];
    onSelect(id);
    document.getElementById(prefix + id)?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label={label} className={styles.list}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab.id === selected}
            aria-controls={prefix}
            tabIndex={tab.id === selected ? 0 : -1}
            onClick={() => onSelect(tab.id)}
            onKeyDown={(event) => moveFocus(event, index)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={prefix} role="tabpanel" aria-labelledby={prefix + selected}>
        {children}
      </div>
    </>
  );
}
