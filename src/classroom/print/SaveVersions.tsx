import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { forPupils } from '../../core/links/forPupils';
import { type Link, writeLink } from '../../core/links/link';
import { packIfLong } from '../../core/links/packed';
import { t } from '../../core/messages/t';
import { versionsAsCsv } from '../../core/puzzles/versions';
import type { Values } from '../../core/setups/param';
import { sentences } from '../../core/words';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Hint, Inline } from '../../ui/layout';
import { isLocal, savedAddress, siteOf } from '../../ui/publicAddress';
import { saveFile } from '../../ui/transfer';

type Props = { snapshot: Snapshot; versions: Values[] };

export function SaveVersions({ snapshot: { link }, versions }: Props): ReactNode {
  const site = siteOf(savedAddress());

  async function save(): Promise<void> {
    const addressOf = async (one: Link): Promise<string> =>
      site + (await packIfLong(writeLink(forPupils(one))));
    const text = await versionsAsCsv(link, versions, addressOf);
    saveFile(`deckstep-${link.page.id}-versions.csv`, `\uFEFF${text}`, 'text/csv');
  }

  return (
    <>
      <Inline>
        <Button icon={Download} onClick={() => void save()}>
          {t('Save versions as CSV')}
        </Button>
      </Inline>
      <Hint>
        {sentences(
          t('Each row has a version’s link for pupils, and its answer.'),
          isLocal(site) &&
            t(
              'The links will work only on this computer, unless you give a public address in Share.',
            ),
        )}
      </Hint>
    </>
  );
}
