import { Fragment, type ReactNode, useState } from 'react';
import { type Link, withSetup, writeLink } from '../core/link';
import { type Problem, revise } from '../core/page';
import type { Control, Values } from '../core/param';
import { Field, Switch } from '../ui/Field';
import type { Address } from './address';
import styles from './SetupFields.module.css';

/** What has been typed since the set-up last came from elsewhere, and what is wrong with it. */
interface Draft {
  setup: Values;
  typed: Record<string, string>;
  problems: Problem[];
  fromLink: boolean;
}

const draftOf = ({ link, typed, faults }: Address): Draft => ({
  setup: link.setup,
  typed,
  problems: faults.flatMap(({ problem }) => problem ?? []),
  fromLink: true,
});

function retype(link: Link, draft: Draft, key: string, text: string): Draft {
  const typed = { ...draft.typed, [key]: text };
  const read = Object.entries(typed).map(([name, value]) => [
    name,
    link.page.params[name].parse(value),
  ]);
  const { setup, problems } = revise(
    link.page,
    link.setup,
    Object.fromEntries(read),
    new Set([key]),
  );
  const same = writeLink({ ...link, setup }) === writeLink(link);
  return { setup: same ? link.setup : setup, typed, problems, fromLink: false };
}

/** A page's fields, made from its parameters. Good values apply as they are typed. */
export function SetupFields({ address }: { address: Address }): ReactNode {
  const { link, update } = address;
  const [draft, setDraft] = useState(() => draftOf(address));
  if (draft.setup !== link.setup) setDraft(draftOf(address));
  const implied = link.page.implied?.(link.setup) ?? {};

  function type(key: string, text: string): void {
    const next = retype(link, draft, key, text);
    setDraft(next);
    if (next.setup !== link.setup) update((current) => withSetup(current, next.setup));
  }

  function field(key: string, { kind, label, hint }: Control): ReactNode {
    const locked = key in implied;
    const applied = link.page.params[key].format(link.setup[key]);
    if (kind === 'switch') {
      return (
        <Switch
          label={label}
          checked={applied === '1'}
          onChange={(on) => type(key, on ? '1' : '0')}
        />
      );
    }
    const input = (
      <Field
        label={label}
        hint={hint}
        rows={kind === 'lines' ? 4 : 1}
        numeric={kind === 'number'}
        value={locked ? applied : (draft.typed[key] ?? applied)}
        onChange={locked ? undefined : (text) => type(key, text)}
        error={locked ? undefined : draft.problems.find((problem) => problem.key === key)?.message}
        announced={draft.fromLink}
      />
    );
    if (kind === 'long') return <div className={styles.wide}>{input}</div>;
    if (kind !== 'lines') return input;
    return (
      <details open={applied !== '' || key in draft.typed}>
        <summary>Use {label.toLowerCase()}</summary>
        {input}
      </details>
    );
  }

  return (
    <div className={styles.fields}>
      {Object.entries(link.page.params).map(
        ([key, { control }]) => control && <Fragment key={key}>{field(key, control)}</Fragment>,
      )}
    </div>
  );
}
