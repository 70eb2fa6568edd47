import { History, Trash2, Undo2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Alert, Hint, Inline, Listing } from '../../ui/layout';
import styles from './EarlierDrafts.module.css';
import type { EditedProgram } from './useProgram';

interface Props {
  program: EditedProgram;
}

function DraftsDialog({ program, onClose }: Props & { onClose: () => void }): ReactNode {
  const { earlier } = program;
  // A deleted draft keeps its row, with an Undo, until the dialog closes.
  const [rows] = useState(earlier.sources);

  function open(source: string): void {
    earlier.open(source);
    onClose();
  }

  return (
    <Dialog title={t('Earlier drafts')} width={38} onClose={onClose}>
      <Hint>
        {t('When a program that you typed is replaced, it is kept here until you delete it.')}
      </Hint>
      {rows.map((source, index) => {
        const label = t('Draft {number}', { number: index + 1 });
        const isKept = earlier.sources.includes(source);
        return (
          <fieldset key={source} aria-label={label} className={styles.draft}>
            {isKept && <Listing label={label}>{source}</Listing>}
            <Inline>
              {isKept ? (
                <Button onClick={() => open(source)}>{t('Open this draft')}</Button>
              ) : (
                <output>{t('This draft was deleted.')}</output>
              )}
              <Button
                look="bare"
                icon={isKept ? Trash2 : Undo2}
                onClick={() => (isKept ? earlier.delete : earlier.restore)(source)}
              >
                {isKept ? t('Delete') : t('Undo')}
              </Button>
            </Inline>
          </fieldset>
        );
      })}
    </Dialog>
  );
}

/** The button that lists the earlier drafts of this puzzle and language. */
export function EarlierDrafts({ program }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button phoneIcon={History} onClick={() => setOpen(true)}>
        {t('Earlier drafts')}
      </Button>
      {isOpen && <DraftsDialog program={program} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Says where a typed program has gone, and which drafts are unsaved. */
export const DraftNotices = ({
  program: { replaced, unsaved, isBlank, otherDrafts },
}: Props): ReactNode => (
  <>
    {isBlank && otherDrafts.length > 0 && (
      <div className={styles.notice}>
        <p>
          {t('This rule has a draft of its own. Your other programs are kept under Start from.')}
        </p>
      </div>
    )}
    {replaced && (
      <div className={styles.notice}>
        <output>{t('This took the place of a draft of yours.')}</output>
        <Button look="bare" icon={Undo2} onClick={replaced.undo}>
          {t('Undo')}
        </Button>
        <Button look="bare" icon={X} iconOnly onClick={replaced.dismiss}>
          {t('Dismiss')}
        </Button>
      </div>
    )}
    {unsaved.map(({ puzzle, language }) => (
      <div key={puzzle + language} className={styles.notice}>
        <Alert>
          {t(
            'This browser is not keeping your {language} program for “{puzzle}”. Copy it before you leave.',
            { language, puzzle },
          )}
        </Alert>
      </div>
    ))}
  </>
);
