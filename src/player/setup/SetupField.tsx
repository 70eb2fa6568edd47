import type { ReactNode } from 'react';
import type { Control } from '../../core/setups/param';
import { Field, type FieldProps } from '../../ui/Field';
import { lazyComponent } from '../../ui/Lazy';

type LoadReader = NonNullable<Control['reader']>;

const listFields = new WeakMap<LoadReader, (props: FieldProps) => ReactNode>();

/** A list's field and its reader load together, when the field first shows. */
function listField(load: LoadReader): (props: FieldProps) => ReactNode {
  const field =
    listFields.get(load) ??
    lazyComponent<FieldProps>(async () => {
      const [{ ListField }, reader] = await Promise.all([import('./ListField'), load()]);
      return (props) => <ListField {...props} reader={reader} />;
    });
  listFields.set(load, field);
  return field;
}

export const SetupField = ({
  reader,
  ...props
}: FieldProps & Pick<Control, 'reader'>): ReactNode =>
  reader ? listField(reader)(props) : <Field {...props} />;
