import type { ReactNode } from 'react';
import { Alert } from '../../ui/layout';
import { useStore } from '../../ui/store';
import { drafts } from './draft';

export const Unsaved = (): ReactNode =>
  useStore(drafts).saved || (
    <Alert>
      This browser would not save your lesson. It lasts until this page closes, so copy its link
      before then.
    </Alert>
  );
