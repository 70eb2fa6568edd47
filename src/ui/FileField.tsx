import { FolderOpen } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { decodeText, FILE_LIMIT } from '../core/input/text';
import { grouped, quoted } from '../core/words';
import { Button } from './Button';
import { Field } from './Field';
import { Hint, Inline, Stack } from './layout';

/** A text area stalls on more than this, so a longer text is kept but only its start is shown. */
const MOST_SHOWN = 100_000;

interface FileFieldProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  placeholder?: string;
  error?: string;
}

/** A text area that can also take its text from a file. */
export function FileField({
  label,
  value,
  onChange,
  placeholder,
  error,
}: FileFieldProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const long = value.length > MOST_SHOWN;

  function change(text: string): void {
    const fits = text.length <= FILE_LIMIT;
    setRefusal(
      fits ? undefined : `That is too long. The limit is ${grouped(FILE_LIMIT)} characters.`,
    );
    if (fits) onChange(text);
  }

  function open(file: File | undefined): void {
    if (!file) return;
    if (file.size > FILE_LIMIT) {
      return setRefusal(
        `${quoted(file.name)} is too large. The limit is ${grouped(FILE_LIMIT)} bytes.`,
      );
    }
    file.arrayBuffer().then(
      (bytes) => {
        const text = decodeText(new Uint8Array(bytes));
        if (text.ok) change(text.value);
        else setRefusal(`${quoted(file.name)} could not be read. ${text.error}`);
      },
      () => setRefusal(`${quoted(file.name)} could not be read.`),
    );
  }

  return (
    <Stack>
      <Field
        label={label}
        rows={5}
        value={long ? value.slice(0, 2_000) : value}
        onChange={long ? undefined : change}
        placeholder={placeholder}
        error={refusal ?? error}
      />
      {long && (
        <Hint>This shows only the start, but all {grouped(value.length)} characters count.</Hint>
      )}
      <Inline>
        <Button
          icon={FolderOpen}
          aria-label={`Open a file as ${label.toLowerCase()}`}
          onClick={() => picker.current?.click()}
        >
          Open a file
        </Button>
        {value !== '' && (
          <Button
            look="bare"
            aria-label={`Clear ${label.toLowerCase()}`}
            onClick={() => change('')}
          >
            Clear
          </Button>
        )}
      </Inline>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          open(target.files?.[0]);
          target.value = ''; // So that the same file, once corrected, can be opened again.
        }}
      />
    </Stack>
  );
}
