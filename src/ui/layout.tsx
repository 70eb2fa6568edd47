import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import styles from './layout.module.css';

interface Children {
  children: ReactNode;
}

type DivProps = ComponentProps<'div'>;

/** A white sheet on the page. With a title it is a padded, named region. */
export function Box({
  title,
  className,
  children,
}: Children & { title?: string; className?: string }): ReactNode {
  const id = useId();
  if (title === undefined) return <div className={clsx(styles.box, className)}>{children}</div>;
  return (
    <section aria-labelledby={id} className={clsx(styles.box, styles.titled, className)}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** A vertical stack. */
export const Stack = ({ className, ...rest }: DivProps): ReactNode => (
  <div className={clsx(styles.stack, className)} {...rest} />
);

/** A row that wraps, as for buttons. */
export const Inline = ({ className, ...rest }: DivProps): ReactNode => (
  <div className={clsx(styles.inline, className)} {...rest} />
);

/** Equal columns that stack when there is no room. */
export const Columns = ({ children }: Children): ReactNode => (
  <div className={styles.columns}>{children}</div>
);

export const Hint = ({ id, children }: Children & { id?: string }): ReactNode => (
  <p id={id} className={styles.hint}>
    {children}
  </p>
);

export const Alert = ({ children }: Children): ReactNode => (
  <p role="alert" className={styles.alert}>
    {children}
  </p>
);

/** A result, which screen readers announce when it changes. */
export function Verdict({
  label,
  tone,
  children,
}: Children & { label: string; tone?: 'good' | 'bad' }): ReactNode {
  return (
    <output aria-label={label} className={clsx(styles.verdict, tone && styles[tone])}>
      {children}
    </output>
  );
}

export const Figures = ({ children }: Children): ReactNode => (
  <div className={styles.figures}>{children}</div>
);

/** A value above its caption: a headline, unless it is plain. */
export const Figure = ({
  caption,
  plain,
  children,
}: Children & { caption: string; plain?: boolean }): ReactNode => (
  <p className={styles.figure}>
    {plain ? <span>{children}</span> : <strong>{children}</strong>}
    <small>{` ${caption}`}</small>
  </p>
);

/** Content that may be too large for its place. It takes the focus so that keys can scroll it. */
export function Scroller({
  label,
  dir,
  className,
  children,
}: Children & { label: string; dir?: 'ltr'; className?: string }): ReactNode {
  return (
    <section
      aria-label={label}
      dir={dir}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Safari gives no other way to scroll by keyboard.
      tabIndex={0}
      className={clsx(styles.scroller, className)}
    >
      {children}
    </section>
  );
}

/** Scrolls the marked lines of a `Scroller`'s child into view, without scrolling the page. */
export function showMarks(child: HTMLElement | null): void {
  const scroller = child?.parentElement;
  const marks = Array.from(child?.querySelectorAll('mark') ?? []);
  const [first, last] = [marks.at(0), marks.at(-1)];
  if (!scroller || !first || !last) return;
  const least = last.offsetTop + last.offsetHeight - scroller.clientHeight;
  scroller.scrollTop = Math.min(first.offsetTop, Math.max(scroller.scrollTop, least));
}

/** Preformatted text, such as a program's output. */
export const Listing = ({ label, children }: Children & { label: string }): ReactNode => (
  <Scroller label={label} dir="ltr" className={styles.listing}>
    <pre translate="no">{children}</pre>
  </Scroller>
);

/** A named group of chip buttons. */
export const Chips = ({ label, children }: Children & { label: string }): ReactNode => (
  <fieldset aria-label={label} className={styles.chips}>
    {children}
  </fieldset>
);

/** A collapsible section. Its children are not rendered until it first opens. */
export function Fold({
  label,
  open = false,
  onToggle,
  children,
}: Children & { label: string; open?: boolean; onToggle?: (open: boolean) => void }): ReactNode {
  const [wanted, setWanted] = useState(open);
  if (open && !wanted) setWanted(true);
  return (
    <details
      className={styles.fold}
      open={wanted}
      onToggle={({ currentTarget }) => {
        setWanted(true);
        onToggle?.(currentTarget.open);
      }}
    >
      <summary>{label}</summary>
      {wanted && <Stack>{children}</Stack>}
    </details>
  );
}
