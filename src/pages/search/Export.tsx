import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import { OEIS_GAP } from '../../core/puzzles/colors/gap';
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
import { type Measure, MEASURE_WORDS, MEASURES, SEQUENCES } from '../../core/search/row';
import { sentences } from '../../core/words';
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
  write: () => string;
  hint: string;
}

/** What the files' names start with. */
const stemFor = (gap: number, name: string): string =>
  gap === OEIS_GAP ? `deckstep-${name}` : `deckstep-gap${gap}-${name}`;

function sequenceChoices(measure: Measure, rows: ListedRow[], gap: number): Choice[] {
  const inOeis = gap === OEIS_GAP;
  const id = inOeis ? SEQUENCES[measure] : t('Gap {gap}', { gap });
  const stem = inOeis ? id : stemFor(gap, MEASURE_WORDS[measure]);
  const choice = (form: SequenceForm, name: string, file: string): Choice => ({
    // Translators: a choice of file, as in “A360361, transient: b-file”.
    label: t('{id}, {measure}: {form}', { id, measure: MEASURE_CAPTIONS[measure](), form: name }),
    file,
    write: () => rowsAsSequence(form, measure, rows, gap),
    hint: t('{count, plural, one {# term} other {# terms}}, in the form that the OEIS uses.', {
      count: termsOf(rows).length,
    }),
  });
  return [
    choice('bFile', 'b-file', inOeis ? `b${id.slice(1)}.txt` : `${stem}-bfile.txt`),
    // Translators: the numbers of a sequence.
    choice('terms', t('terms'), `${stem}-terms.txt`),
    choice('table', t('table with decks'), `${stem}-table.txt`),
  ];
}

const choicesFor = (rows: ListedRow[], gap: number): Choice[] => [
  {
    label: t('The whole table: CSV'),
    file: `${stemFor(gap, 'search')}.csv`,
    type: 'text/csv',
    write: () => rowsAsCsv(rows, gap),
    hint: t('In a spreadsheet, import the deck columns as text to keep their leading zeros.'),
  },
  {
    label: t('The whole table: JSON'),
    file: `${stemFor(gap, 'search')}.json`,
    type: 'application/json',
    write: () => rowsAsJson(rows),
    hint: t('Each row also lists every cycle length that occurs.'),
  },
  ...MEASURES.flatMap((measure) => sequenceChoices(measure, rows, gap)),
  {
    label: t('A note for an OEIS submission'),
    file: `${stemFor(gap, 'oeis-note')}.txt`,
    write: () =>
      oeisNote(
        rows.filter(({ source }) => source === 'searched'),
        gap,
      ),
    hint: t(
      'The move, the new terms and their decks. Each statement is marked as proved or not. The note is in English.',
    ),
  },
];

export function Export({ rows, gap }: { rows: ListedRow[]; gap: number }): ReactNode {
  const [open, setOpen] = useState(false);
  const [chosen, choose] = useState('0');
  const choices = choicesFor(rows, gap);
  const { file, type, write, hint } = choices[Number(chosen)];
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
              options={choices.map(({ label }, index) => [String(index), label])}
            />
            <Hint>
              {sentences(
                hint,
                mixed && t('Rows found earlier, and not on this device, are marked.'),
              )}
            </Hint>
            <Inline>
              <Button look="solid" icon={Download} onClick={() => saveFile(file, write(), type)}>
                {t('Save')}
              </Button>
              <CopyButton text={write}>{t('Copy')}</CopyButton>
            </Inline>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
