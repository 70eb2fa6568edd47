import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { Alert } from '../../ui/layout';
import { useDraft } from './draft';

export const Unsaved = (): ReactNode =>
  useDraft().saved || (
    <Alert>
      {t('This browser would not save your lesson. Copy its link before you close this page.')}
    </Alert>
  );
