import { Download } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { showsPicture, pictureOf, type Snapshot } from '../../player/snapshot';
import { Preview } from '../../player/views/Preview';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/Field';
import { Alert, Inline } from '../../ui/layout';
import { Select } from '../../ui/Select';
import { saveFile } from '../../ui/transfer';
import { elementToSvg } from './elementToSvg';
import { POSTER, Poster } from './Poster';
import styles from './SavePicture.module.css';
import { fileName, stillAt } from './still';

const FORMATS: ['png' | 'svg', string][] = [
  ['png', 'PNG'],
  ['svg', 'SVG'],
];

export function SavePicture({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const view = pictureOf(snapshot);
  const offered = view && (snapshot.link.display.activity === 'watch' || showsPicture(snapshot));
  const [subject, setSubject] = useState(showsPicture(snapshot) ? 'picture' : 'stage');
  const [format, setFormat] = useState(FORMATS[0][0]);
  const [withSentence, setWithSentence] = useState(true);
  const [failure, setFailure] = useState<string>();
  const picture = useRef<HTMLDivElement>(null);
  const still = stillAt(snapshot, snapshot.step, withSentence);

  async function save(): Promise<void> {
    setFailure(undefined);
    const { makePicture } = await import('./make');
    const drawn = picture.current ? elementToSvg(picture.current, POSTER.width) : undefined;
    const file = await makePicture({ ...still, picture: drawn }, format);
    saveFile(`${fileName(snapshot)}-step-${snapshot.step}.${format}`, file);
  }

  return (
    <>
      <div className={`light ${styles.poster}`} aria-hidden>
        <Poster {...still} />
        {view && subject === 'picture' && (
          <div style={{ height: `${(100 * still.scene.size.height) / POSTER.height}%` }}>
            <Preview ref={picture} snapshot={snapshot} view={view} />
          </div>
        )}
      </div>
      <Inline>
        {offered && (
          <Select
            // Translators: the label of a list of what a saved picture can show.
            label={t('Shows')}
            options={[
              ['stage', t('Stage')],
              ['picture', view.label()],
            ]}
            value={subject}
            onChange={setSubject}
          />
        )}
        <Select label={t('Format')} options={FORMATS} value={format} onChange={setFormat} />
        <Switch
          // Translators: whether a saved picture has the step's narration under it.
          label={t('With its sentence')}
          checked={withSentence}
          onChange={setWithSentence}
        />
      </Inline>
      <Inline>
        <Button
          look="solid"
          icon={Download}
          onClick={() => void save().catch((error: Error) => setFailure(error.message))}
        >
          {t('Save')}
        </Button>
      </Inline>
      {failure && <Alert>{sentences(t('The picture could not be made.'), failure)}</Alert>}
    </>
  );
}
