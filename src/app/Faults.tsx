import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type LinkProblem, isRefusal } from '../core/links/readLink';
import { t } from '../core/messages/t';
import type { Host } from '../player/host';
import { Button } from '../ui/Button';
import { Inline } from '../ui/layout';
import styles from '../ui/Notice.module.css';

function headline(faults: LinkProblem[]): string {
  if (faults.some(isRefusal)) return t('This link has a problem, so the page differs from it.');
  return faults.some(({ likely }) => likely)
    ? t('This link may have changed on its way.')
    : t('Part of this link was ignored.');
}

/** Says what is wrong with the link, so that the page never quietly shows something else. */
export function Faults({ host }: { host: Host }): ReactNode {
  const { faults, open } = host;
  const [dismissed, dismiss] = useState<LinkProblem[]>();
  if (faults.length === 0 || faults === dismissed) return null;
  const likely = faults.find((fault) => fault.likely)?.likely;
  return (
    <div className={styles.banner}>
      <Inline>
        <div role="alert">
          <strong>{headline(faults)}</strong>
          {faults.map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </div>
        {likely && <Button onClick={() => open(likely)}>{t('Yes, open that')}</Button>}
      </Inline>
      <Button look="bare" icon={X} iconOnly onClick={() => dismiss(faults)}>
        {t('Dismiss')}
      </Button>
    </div>
  );
}
