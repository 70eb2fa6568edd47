import type { ReactNode } from 'react';

/** For a formula in a message, which runs left to right in every language. */
export const math = (text: ReactNode): ReactNode => (
  <span dir="ltr" translate="no">
    {text}
  </span>
);

export const sup = (text: ReactNode): ReactNode => <sup>{text}</sup>;

export const strong = (text: ReactNode): ReactNode => <strong>{text}</strong>;
