import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  bFileFormat,
  csvFormat,
  entryFormat,
  formatRows,
  sequenceLine,
} from '../../core/colors/search/formats';
import { MEASURE_NAMES, MEASURES, type SearchRow, SEQUENCES } from '../../core/colors/search/row';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { Box, Hint, Inline, Stack } from '../../ui/layout';
import { saveFile } from '../../ui/transfer';

export function Export({ rows }: { rows: SearchRow[] }): ReactNode {
  const [open, setOpen] = useState(false);
  // A sequence has no gaps, so its formats stop at the first missing row.
  const terms = rows.filter(({ n }, index) => n === index + 1);
  const save = (label: string, name: string, text: string, type?: string): ReactNode => (
    <Button icon={Download} onClick={() => saveFile(name, text, type)}>
      {label}
    </Button>
  );

  return (
    <>
      <Button icon={Download} disabled={rows.length === 0} onClick={() => setOpen(true)}>
        Export
      </Button>
      {open && (
        <Dialog title="Export" onClose={() => setOpen(false)}>
          <Stack>
            <Inline>
              {save('Save CSV', 'deckstep-search.csv', formatRows(csvFormat, rows), 'text/csv')}
              {save(
                'Save JSON',
                'deckstep-search.json',
                `${JSON.stringify(rows, null, 2)}\n`,
                'application/json',
              )}
            </Inline>
            <Hint>
              In a spreadsheet, import the deck columns as text to keep their leading zeros.
            </Hint>
            {MEASURES.map((measure) => (
              <Box
                key={measure}
                title={`${SEQUENCES[measure]}: ${MEASURE_NAMES[measure].toLowerCase()}, ${terms.length} terms`}
              >
                <Inline>
                  {save(
                    'Save b-file',
                    `b${SEQUENCES[measure].slice(1)}.txt`,
                    formatRows(bFileFormat(measure), terms),
                  )}
                  <CopyButton text={() => sequenceLine(measure, terms)}>Copy terms</CopyButton>
                  <CopyButton text={() => formatRows(entryFormat(measure), terms)}>
                    Copy table
                  </CopyButton>
                </Inline>
              </Box>
            ))}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
