import type { ReactNode } from 'react';
import { Alert } from '../../ui/layout';
import { useDraft } from './draft';

export const Unsaved = (): ReactNode =>
  useDraft().saved || (
    <Alert>
      This browser would not save your lesson. It lasts until this page closes, so copy its link
      before then.
    </Alert>
  );
