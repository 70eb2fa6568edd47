import { Image } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/Field';
import { Alert, Chips, Inline, Stack } from '../../ui/layout';
import { saveFile } from '../../ui/transfer';
import type { Source } from './source';

const FORMATS = ['png', 'svg'] as const;

export function SavePicture({ source: { name, step, stillAt } }: { source: Source }): ReactNode {
  const [format, setFormat] = useState<(typeof FORMATS)[number]>('png');
  const [withSentence, setWithSentence] = useState(true);
  const [failure, setFailure] = useState<string>();

  async function save(): Promise<void> {
    setFailure(undefined);
    const { makePicture } = await import('./make');
    saveFile(
      `${name}-step-${step}.${format}`,
      await makePicture(stillAt(step, withSentence), format),
    );
  }

  return (
    <Stack>
      <Inline>
        <Button
          icon={Image}
          onClick={() => void save().catch((error: Error) => setFailure(error.message))}
        >
          Save picture
        </Button>
        <Chips label="Format of the picture">
          {FORMATS.map((option) => (
            <Button
              key={option}
              look="chip"
              aria-pressed={option === format}
              onClick={() => setFormat(option)}
            >
              {option.toUpperCase()}
            </Button>
          ))}
        </Chips>
      </Inline>
      <Switch label="With its sentence" checked={withSentence} onChange={setWithSentence} />
      {failure && <Alert>The picture could not be made. {failure}</Alert>}
    </Stack>
  );
}
