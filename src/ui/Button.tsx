import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'outline' | 'solid' | 'bare' | 'chip';
  icon?: LucideIcon;
  /** Whether the icon stands alone, and the text is left to screen readers and the tooltip. */
  iconOnly?: boolean;
  children: string;
}

export function Button({
  look = 'outline',
  icon: Icon,
  iconOnly,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      title={iconOnly ? children : undefined}
      className={clsx(styles.button, styles[look], iconOnly && styles.iconOnly, className)}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      <span>{children}</span>
    </button>
  );
}
