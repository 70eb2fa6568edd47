import { FolderOpen } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { decodeText, FILE_LIMIT, overLimit } from '../../core/input/text';
import { t } from '../../core/messages/t';
import { quoted, sentences } from '../../core/words';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Hint, Inline, Stack } from '../../ui/layout';
import { useMessage } from '../../ui/locale';

/** A text area stalls on more than this, so a longer text is kept but only its start is shown. */
const MOST_SHOWN = 100_000;

/** The full names of the two buttons, by what the field holds. */
const NAMES = {
  output: () => ({ open: t('Open a file as your output'), clear: t('Clear your output') }),
  input: () => ({ open: t('Open a file as test input'), clear: t('Clear test input') }),
};

interface FileFieldProps {
  label: string;
  holds?: keyof typeof NAMES;
  value: string;
  onChange: (text: string) => void;
  error?: string;
  /** Further buttons. */
  children?: ReactNode;
}

/** A text area that can also take its text from a file. */
export function FileField({
  label,
  holds = 'output',
  value,
  onChange,
  error,
  children,
}: FileFieldProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useMessage();
  const long = value.length > MOST_SHOWN;
  const names = NAMES[holds]();

  function change(text: string): void {
    const fits = text.length <= FILE_LIMIT;
    setRefusal(fits ? undefined : overLimit(FILE_LIMIT));
    if (fits) onChange(text);
  }

  function open(file: File | undefined): void {
    if (!file) return;
    const name = quoted(file.name);
    if (file.size > FILE_LIMIT) {
      return setRefusal(
        t('{name} is too large. The limit is {limit, plural, one {# byte} other {# bytes}}.', {
          name,
          limit: FILE_LIMIT,
        }),
      );
    }
    // Translators: the name is that of a file.
    const unread = t('{name} could not be read.', { name });
    file.arrayBuffer().then(
      (bytes) => {
        const text = decodeText(new Uint8Array(bytes));
        if (text.ok) change(text.value);
        else setRefusal(sentences(unread, text.error));
      },
      () => setRefusal(unread),
    );
  }

  return (
    <Stack>
      <Field
        label={label}
        rows={4}
        value={long ? value.slice(0, 2_000) : value}
        onChange={long ? undefined : change}
        error={refusal ?? error}
      />
      {long && (
        <Hint>
          {t(
            'This shows only the start, but {length, plural, one {# character counts} other {all # characters count}}.',
            { length: value.length },
          )}
        </Hint>
      )}
      <Inline>
        <Button icon={FolderOpen} aria-label={names.open} onClick={() => picker.current?.click()}>
          {t('Open a file')}
        </Button>
        {value !== '' && (
          <Button look="bare" aria-label={names.clear} onClick={() => change('')}>
            {t('Clear')}
          </Button>
        )}
        {children}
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
