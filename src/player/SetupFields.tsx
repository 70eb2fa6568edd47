import { Fragment, type ReactNode, useState } from 'react';
import { retypeSetup } from '../core/change';
import type { Link } from '../core/link';
import type { Remark } from '../core/page';
import type { Control, Values } from '../core/param';
import { Field, Switch } from '../ui/Field';
import type { Host } from './host';
import styles from './SetupFields.module.css';
import { bringStageIntoView } from './stageInView';

/** What has been typed since the set-up last came from elsewhere, and what is wrong with it. */
interface Draft {
  setup: Values;
  typed: Record<string, string>;
  problems: Remark[];
  notices?: Remark[];
  fromLink: boolean;
  /** The field that is being typed in, and the link to fall back on if its text is refused. */
  edit?: { key: string; before: Link };
}

const draftOf = ({ link, typed, faults }: Host): Draft => ({
  setup: link.setup,
  typed,
  problems: faults.flatMap(({ problem }) => problem ?? []),
  fromLink: true,
});

interface SetupFieldsProps {
  host: Host;
  /** Called as a field is left, when the link holds no half-typed value. */
  onFinish?: () => void;
  onEnter?: () => void;
}

/** A page's fields, made from its parameters. A good value shows as it is typed. */
export function SetupFields({
  host,
  onFinish,
  onEnter = bringStageIntoView,
}: SetupFieldsProps): ReactNode {
  const { link, update } = host;
  const [draft, setDraft] = useState(() => draftOf(host));
  if (draft.setup !== link.setup) setDraft(draftOf(host));
  const implied = link.page.implied?.(link.setup) ?? {};

  function type(key: string, text: string): void {
    const typed = { ...draft.typed, [key]: text };
    const edit = draft.edit?.key === key ? draft.edit : { key, before: link };
    const { link: next, ...remarks } = retypeSetup(edit.before, typed, key);
    setDraft({ setup: next.setup, typed, ...remarks, fromLink: false, edit });
    if (next.setup === link.setup) return;
    const {
      setup,
      display: { step },
    } = next;
    update((current) => ({ ...current, setup, display: { ...current.display, step } }));
  }

  function field(key: string, { kind, label, hint, fold }: Control): ReactNode {
    const locked = key in implied;
    const applied = link.page.params[key].format(link.setup[key]);
    const remark = (remarks: Remark[] = []): string | undefined =>
      locked ? undefined : remarks.find((item) => item.key === key)?.message;
    if (kind === 'switch') {
      const flip = (on: boolean): void => {
        type(key, on ? '1' : '0');
        bringStageIntoView();
      };
      return <Switch label={label} checked={applied === '1'} onChange={flip} />;
    }
    const input = (
      <Field
        label={label}
        hint={hint}
        rows={kind === 'lines' ? 4 : 1}
        numeric={kind === 'number'}
        value={locked ? applied : (draft.typed[key] ?? applied)}
        onChange={locked ? undefined : (text) => type(key, text)}
        onFinish={() => {
          setDraft((now) => ({ ...now, edit: undefined }));
          onFinish?.();
        }}
        onEnter={remark(draft.problems) ? undefined : onEnter}
        error={remark(draft.problems)}
        notice={remark(draft.notices)}
        announced={draft.fromLink}
      />
    );
    if (fold) {
      return (
        <details open={applied !== '' || key in draft.typed}>
          <summary>{fold}</summary>
          {input}
        </details>
      );
    }
    return kind === 'number' || kind === 'short' ? (
      input
    ) : (
      <div className={styles.wide}>{input}</div>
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
