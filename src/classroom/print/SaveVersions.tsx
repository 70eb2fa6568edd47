import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { versionsAsCsv } from '../../core/puzzles/sheets';
import type { Values } from '../../core/setups/param';
import { Button } from '../../ui/Button';
import { Hint, Inline } from '../../ui/layout';
import { saveFile } from '../../ui/transfer';
import { fullAddress, isLocal, savedAddress } from '../share/publicAddress';
import type { Printing } from './printing';

export function SaveVersions({
  snapshot: { link },
  sheets,
  versions,
}: Printing & { versions: Values[] }): ReactNode {
  const base = savedAddress();

  function save(): void {
    const text = versionsAsCsv(link, sheets, versions, (one) => fullAddress(one, base));
    saveFile(`deckstep-${link.page.id}-versions.csv`, `\uFEFF${text}`, 'text/csv');
  }

  return (
    <>
      <Inline>
        <Button icon={Download} onClick={save}>
          Save versions as CSV
        </Button>
      </Inline>
      <Hint>
        Each row has a version’s Guess link and its answer.{' '}
        {isLocal(fullAddress(link, base)) &&
          'The links will work only on this computer, unless you give a public address in Share.'}
      </Hint>
    </>
  );
}
