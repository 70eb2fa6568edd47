import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t, type Text } from '../../core/messages/t';
import {
  type ListedRow,
  rowsAsCsv,
  rowsAsJson,
  rowsAsSequence,
  type SequenceForm,
  termsOf,
} from '../../core/search/listing';
import { MEASURE_CAPTIONS } from '../../core/search/measureNames';
import { oeisNote } from '../../core/search/note';
import { type Measure, MEASURES, SEQUENCES } from '../../core/search/row';
import { sentences } from '../../core/words';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { Hint, Inline, Stack } from '../../ui/layout';
import { Select } from '../../ui/Select';
import { saveFile } from '../../ui/transfer';

interface Choice {
  label: Text;
  file: string;
  type?: string;
  write: (rows: ListedRow[]) => string;
  hint: (rows: ListedRow[]) => string;
}

function sequenceChoices(measure: Measure): Choice[] {
  const id = SEQUENCES[measure];
  const choice = (form: SequenceForm, name: Text, file: string): Choice => ({
    label: () =>
      // Translators: a choice of file, as in “A360361, transient: b-file”.
      t('{id}, {measure}: {form}', { id, measure: MEASURE_CAPTIONS[measure](), form: name() }),
    file,
    write: (rows) => rowsAsSequence(form, measure, rows),
    hint: (rows) =>
      t('{count, plural, one {# term} other {# terms}}, in the form that the OEIS uses.', {
        count: termsOf(rows).length,
      }),
  });
  return [
    choice('bFile', () => 'b-file', `b${id.slice(1)}.txt`),
    // Translators: the numbers of a sequence.
    choice('terms', () => t('terms'), `${id}-terms.txt`),
    choice('table', () => t('table with decks'), `${id}-table.txt`),
  ];
}

const CHOICES: Choice[] = [
  {
    label: () => t('The whole table: CSV'),
    file: 'deckstep-search.csv',
    type: 'text/csv',
    write: rowsAsCsv,
    hint: () => t('In a spreadsheet, import the deck columns as text to keep their leading zeros.'),
  },
  {
    label: () => t('The whole table: JSON'),
    file: 'deckstep-search.json',
    type: 'application/json',
    write: rowsAsJson,
    hint: () => t('Each row also lists every cycle length that occurs.'),
  },
  ...MEASURES.flatMap(sequenceChoices),
  {
    label: () => t('A note for an OEIS submission'),
    file: 'deckstep-oeis-note.txt',
    write: (rows) => oeisNote(rows.filter(({ source }) => source === 'searched')),
    hint: () =>
      t(
        'The new terms and their decks, the proved statements and the conjecture, each marked as what it is. The note is in English.',
      ),
  },
];

export function Export({ rows }: { rows: ListedRow[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const [chosen, choose] = useState('0');
  const { file, type, write, hint } = CHOICES[Number(chosen)];
  const mixed = rows.some(({ source }) => source === 'earlier');

  return (
    <>
      <Button icon={Download} disabled={rows.length === 0} onClick={() => setOpen(true)}>
        {t('Export')}
      </Button>
      {open && (
        <Dialog title={t('Export')} onClose={() => setOpen(false)}>
          <Stack>
            <Select
              label={t('Format')}
              value={chosen}
              onChange={choose}
              options={CHOICES.map(({ label }, index) => [String(index), label()])}
            />
            <Hint>
              {sentences(
                hint(rows),
                mixed && t('Rows found earlier, and not on this device, are marked.'),
              )}
            </Hint>
            <Inline>
              <Button
                look="solid"
                icon={Download}
                onClick={() => saveFile(file, write(rows), type)}
              >
                {t('Save')}
              </Button>
              <CopyButton text={() => write(rows)}>{t('Copy')}</CopyButton>
            </Inline>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
