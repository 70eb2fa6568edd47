import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';

type Look = 'outline' | 'solid' | 'bare' | 'chip';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: Look;
  icon?: LucideIcon;
  /** Whether the icon stands alone, and the text is left to screen readers and the tooltip. */
  iconOnly?: boolean;
  /** On a phone, this icon alone takes the place of the text. */
  phoneIcon?: LucideIcon;
  children: string;
}

/** A button's look, for a link too. */
export const buttonClass = (look: Look): string => clsx(styles.button, styles[look]);

export function Button({
  look = 'outline',
  icon: Icon,
  iconOnly,
  phoneIcon: PhoneIcon,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      title={iconOnly ? children : undefined}
      className={clsx(buttonClass(look), iconOnly && styles.iconOnly, className)}
      {...rest}
    >
      {PhoneIcon && <PhoneIcon aria-hidden className={styles.phoneIcon} />}
      {Icon && <Icon aria-hidden />}
      <span className={iconOnly ? 'unseen' : undefined}>{children}</span>
    </button>
  );
}
