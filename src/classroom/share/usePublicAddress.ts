import { useState } from 'react';
import { t } from '../../core/messages/t';
import type { FieldProps } from '../../ui/Field';
import { useValidValue } from '../../ui/useValidValue';
import { useWindowEvent } from '../../ui/useWindowEvent';
import { parsePublicAddress, publicAddress, savedAddress } from '../../ui/publicAddress';

/** The address that links are built on, and the props of its field. */
export function usePublicAddress(): [string, Omit<FieldProps, 'label'>] {
  const [typed, setTyped] = useState(savedAddress);
  const parsed = parsePublicAddress(typed);
  const [base, settle] = useValidValue(parsed, '');
  const [remembered, setRemembered] = useState(true);

  function save(): void {
    settle();
    if (base !== savedAddress()) setRemembered(publicAddress.write(base));
  }

  // Leaving the page finishes the field too, but with no blur.
  useWindowEvent('pagehide', save);

  return [
    base,
    {
      value: typed,
      onChange: setTyped,
      onFinish: save,
      onEnter: save,
      keepsFocus: true,
      error: parsed.ok ? undefined : parsed.error,
      hint: remembered ? undefined : t('This browser will not remember it.'),
    },
  ];
}
