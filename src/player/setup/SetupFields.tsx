import { Fragment, type ReactNode } from 'react';
import { changeSetup, retypeSetup, withRunOf } from '../../core/links/change';
import type { Link } from '../../core/links/link';
import type { Alternatives } from '../../core/setups/page';
import { type Control, isFallback } from '../../core/setups/param';
import { Field, type FieldProps, Switch } from '../../ui/Field';
import { Fold } from '../../ui/layout';
import { type Entries, defineStore, useStoredEntry } from '../../ui/memory';
import { Segments } from '../../ui/Segments';
import type { Host } from '../host';
import { bringStageIntoView } from '../stage/stageInView';
import { ListField } from './ListField';
import styles from './SetupFields.module.css';
import { type Typing, useTyping } from './useTyping';

interface SetupFieldsProps {
  host: Host;
  /** Called as a field is left, when the link holds no half-typed value. */
  onFinish?: () => void;
  onEnter?: () => void;
}

type Way = Alternatives['ways'][number];

const keysBeside = (way: Way, { ways }: Alternatives): string[] =>
  ways.flatMap((other) => (other === way ? [] : other.keys));

const without = (typed: Typing['typed'], keys: string[]): Typing['typed'] =>
  Object.fromEntries(Object.entries(typed).filter(([key]) => !keys.includes(key)));

/** By page, each field's last text, so that switching between alternatives loses nothing. */
const lastTexts = defineStore<Entries<Typing['typed']>>([]);

/** The kinds that hold a user's own words are text areas. */
const ROWS: Partial<Record<Control['kind'], number>> = { words: 2, lines: 4 };

/** A page's fields, made from its parameters. A good value shows as it is typed. */
export function SetupFields({
  host,
  onFinish,
  onEnter = bringStageIntoView,
}: SetupFieldsProps): ReactNode {
  const { link, update } = host;
  const [typing, setTyping, { problems, notices }] = useTyping(host);
  const [remembered, remember] = useStoredEntry(lastTexts, link.page.id);
  const implied = link.page.implied?.(link.setup) ?? {};

  const { params, alternatives = [] } = link.page;
  const textOf = (key: string): string => typing.typed[key] ?? params[key].format(link.setup[key]);
  const chosenIn = ({ ways }: Alternatives): Way =>
    ways.findLast(
      ({ keys: [key] }) => key in typing.typed || !isFallback(params[key], link.setup[key]),
    ) ?? ways[0];
  const unused = alternatives.flatMap((group) => keysBeside(chosenIn(group), group));

  const typedWith = (key: string, text: string): Typing['typed'] => ({
    ...without(typing.typed, unused),
    [key]: text,
  });

  function apply(from: Link, typed: Typing['typed'], key: string, edit?: Typing['edit']): void {
    const next = retypeSetup(from, typed, key).link;
    setTyping({ setup: next.setup, typed, last: { key, from }, edit });
    if (next.setup !== link.setup) update((now) => withRunOf(now, next));
  }

  function type(key: string, text: string): void {
    const edit = typing.edit?.key === key ? typing.edit : { key, before: link };
    remember({ ...remembered, [key]: text });
    apply(edit.before, typedWith(key, text), key, edit);
  }

  function choose(way: Way, group: Alternatives): void {
    const [key] = way.keys;
    const others = keysBeside(way, group);
    const known = {
      ...remembered,
      ...Object.fromEntries(chosenIn(group).keys.map((old) => [old, textOf(old)])),
    };
    remember(known);
    const texts = way.keys.map((own) => [
      own,
      known[own] ?? ((own === key && way.sample?.()) || textOf(own)),
    ]);
    // An alternative whose field starts empty keeps the current run until something is typed.
    const resets =
      way.sample || texts[0][1] ? others.map((other) => [other, params[other].fallback]) : [];
    const cleared = changeSetup(link, Object.fromEntries(resets));
    const typed = {
      ...without(typing.typed, [...unused, ...others]),
      ...Object.fromEntries(texts),
    };
    apply(cleared.ok ? cleared.value : link, typed, key);
  }

  function field(key: string, control: Control): ReactNode {
    const { kind, hint, fold, reader } = control;
    const label = control.label();
    const locked = key in implied;
    const applied = params[key].format(link.setup[key]);
    const [problem, notice] = [problems, notices].map((messages) =>
      locked ? undefined : messages.find((message) => message.key === key),
    );
    const likely = notice?.likely;
    if (kind === 'switch') {
      const flip = (on: boolean): void => {
        apply(link, typedWith(key, on ? '1' : '0'), key);
        bringStageIntoView();
      };
      return <Switch label={label} checked={applied === '1'} onChange={flip} />;
    }
    const props: FieldProps = {
      label,
      hint: hint?.(),
      rows: ROWS[kind],
      dir: kind in ROWS ? 'auto' : 'ltr',
      numeric: kind === 'number',
      value: locked ? applied : textOf(key),
      onChange: locked ? undefined : (text) => type(key, text),
      onFinish() {
        setTyping((now) => ({ ...now, edit: undefined }));
        onFinish?.();
      },
      onEnter: problem || likely ? undefined : onEnter,
      error: problem?.message,
      notice: notice?.message,
      onAcceptNotice: likely ? () => apply(link, typedWith(key, likely), key) : undefined,
      announced: typing.last === undefined,
    };
    const input = reader ? <ListField {...props} reader={reader} /> : <Field {...props} />;
    if (fold) {
      return (
        <Fold label={fold()} open={applied !== '' || key in typing.typed}>
          {input}
        </Fold>
      );
    }
    return kind in ROWS ? <div className={styles.wide}>{input}</div> : input;
  }

  const segments = (group: Alternatives, index: number): ReactNode => (
    <Segments
      key={index}
      label={group.label()}
      options={group.ways.map((way) => [way, way.label()])}
      value={chosenIn(group)}
      onChange={(way) => choose(way, group)}
    />
  );

  const hasLong = Object.values(params).some(({ control }) => control?.kind === 'long');
  return (
    <div className={styles.fields} data-long={hasLong}>
      {alternatives.length > 0 && <div className={styles.ways}>{alternatives.map(segments)}</div>}
      {Object.entries(params).map(
        ([key, { control }]) =>
          control && !unused.includes(key) && <Fragment key={key}>{field(key, control)}</Fragment>,
      )}
    </div>
  );
}
