import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type ListedRow,
  rowsAsCsv,
  rowsAsJson,
  rowsAsSequence,
  type SequenceForm,
  termsOf,
} from '../../core/colors/search/listing';
import { oeisNote } from '../../core/colors/search/note';
import { type Measure, MEASURE_NAMES, MEASURES, SEQUENCES } from '../../core/colors/search/row';
import { plural } from '../../core/words';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { Hint, Inline, Stack } from '../../ui/layout';
import { Select } from '../../ui/Select';
import { saveFile } from '../../ui/transfer';

interface Choice {
  label: string;
  file: string;
  type?: string;
  write: (rows: ListedRow[]) => string;
  hint: (rows: ListedRow[]) => string;
}

function sequenceChoices(measure: Measure): Choice[] {
  const id = SEQUENCES[measure];
  const choice = (form: SequenceForm, name: string, file: string): Choice => ({
    label: `${id}, ${MEASURE_NAMES[measure].toLowerCase()}: ${name}`,
    file,
    write: (rows) => rowsAsSequence(form, measure, rows),
    hint: (rows) => `${plural(termsOf(rows).length, 'term')}, in the form that the OEIS uses.`,
  });
  return [
    choice('bFile', 'b-file', `b${id.slice(1)}.txt`),
    choice('terms', 'terms', `${id}-terms.txt`),
    choice('table', 'table with decks', `${id}-table.txt`),
  ];
}

const CHOICES: Choice[] = [
  {
    label: 'The whole table: CSV',
    file: 'deckstep-search.csv',
    type: 'text/csv',
    write: rowsAsCsv,
    hint: () => 'In a spreadsheet, import the deck columns as text to keep their leading zeros.',
  },
  {
    label: 'The whole table: JSON',
    file: 'deckstep-search.json',
    type: 'application/json',
    write: rowsAsJson,
    hint: () => 'Each row also lists every cycle length that occurs.',
  },
  ...MEASURES.flatMap(sequenceChoices),
  {
    label: 'A note for an OEIS submission',
    file: 'deckstep-oeis-note.txt',
    write: (rows) => oeisNote(rows.filter(({ source }) => source === 'searched')),
    hint: () =>
      'The new terms and their decks, the proved statements and the conjecture, each marked as what it is.',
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
        Export
      </Button>
      {open && (
        <Dialog title="Export" onClose={() => setOpen(false)}>
          <Stack>
            <Select
              label="Format"
              value={chosen}
              onChange={choose}
              options={CHOICES.map(({ label }, index) => [String(index), label])}
            />
            <Hint>
              {hint(rows)} {mixed && 'Rows found earlier, and not on this device, are marked.'}
            </Hint>
            <Inline>
              <Button
                look="solid"
                icon={Download}
                onClick={() => saveFile(file, write(rows), type)}
              >
                Save
              </Button>
              <CopyButton text={() => write(rows)}>Copy</CopyButton>
            </Inline>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
