import { Check as Tick, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Check, Verdict } from '../../core/programs/verdict';
import { Box, Fold, Hint, Listing } from '../../ui/layout';
import styles from './VerdictBox.module.css';

const STATUSES = {
  // Translators: this and the next two say how a check of a program came out.
  passed: { Icon: Tick, name: () => t('Passed') },
  failed: { Icon: X, name: () => t('Failed') },
  unchecked: { Icon: Minus, name: () => t('Not checked') },
};

/** On a phone the verdict and its stage are below the editor. `start` shows both. */
export function bringVerdictIntoView(block: 'start' | 'nearest'): void {
  const box = document.querySelector('[data-verdict]');
  const { top = 0, bottom = 0 } = box?.getBoundingClientRect() ?? {};
  const isLow = block === 'start' ? top > innerHeight / 3 : bottom > innerHeight;
  if (top < 0 || isLow) box?.scrollIntoView({ block });
}

interface VerdictBoxProps {
  /** Without a verdict, `status` says why there is none. */
  verdict?: Verdict;
  status?: string;
  /** The button that goes with a check, if any. */
  actionFor?: (check: Check) => ReactNode;
  children?: ReactNode;
}

export function VerdictBox({ verdict, status, actionFor, children }: VerdictBoxProps): ReactNode {
  const checks = verdict?.checks ?? [];
  // The same evidence for another game would only repeat the first.
  const explained =
    checks.find(
      ({ id, status: how, details }) => id !== 'runs' && how !== 'passed' && details?.length,
    ) ?? checks.find(({ id }) => id === 'game');
  return (
    <div className={styles.verdict} data-verdict={verdict?.verdict ?? 'none'}>
      <Box>
        <output aria-label={t('Verdict')}>{verdict?.headline ?? status}</output>
        {verdict && (
          <ul aria-label={t('Checks')}>
            {checks.map((check) => {
              const { Icon, name } = STATUSES[check.status];
              return (
                <li key={check.id} data-status={check.status}>
                  <Icon aria-hidden />
                  <p>
                    <span className="unseen">{`${name()}: `}</span>
                    <span>{check.message}</span>
                    {check.id === 'runs' &&
                      check.details?.map(({ text }) => (
                        <code key={text} dir="ltr" translate="no">
                          {text}
                        </code>
                      ))}
                  </p>
                  {actionFor?.(check)}
                </li>
              );
            })}
          </ul>
        )}
        {children}
        {explained?.details?.length ? (
          <Fold label={t('About the output')}>
            {explained.details.map(({ heading, text }) => (
              <div key={heading}>
                <Hint>{heading}</Hint>
                <Listing label={heading}>{text}</Listing>
              </div>
            ))}
          </Fold>
        ) : null}
      </Box>
    </div>
  );
}
