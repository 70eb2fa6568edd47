import { ListPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { defaultDisplay } from '../../core/links/display';
import { lessonPage } from '../../core/links/lessonPage';
import { type Link, withDisplay, writeLink } from '../../core/links/link';
import { Button } from '../../ui/Button';
import { Alert, Hint, Inline, Stack } from '../../ui/layout';
import { slideLink } from '../lessons/lesson';
import { inserting, readDraft, tryEdit, withIds } from './draft';
import { Unsaved } from './Unsaved';

export function AddToLesson({ link }: { link: Link }): ReactNode {
  const [outcome, setOutcome] = useState<{ text: string; number: number; refusal?: string }>();
  // On the whole page, a tab that was chosen is the picture that the teacher is looking at.
  const { view, beside } = link.display;
  const pictured = beside === 'none' && view !== defaultDisplay(link.page).view;
  const text = slideLink(pictured ? withDisplay(link, { beside: 'picture' }) : link);
  const latest = outcome?.text === text ? outcome : undefined;
  const added = latest !== undefined && !latest.refusal;

  function add(): void {
    if (added) return;
    const refusal = tryEdit(inserting(withIds([{ caption: '', link: text }])));
    setOutcome({ text, refusal, number: readDraft().slides.length });
  }

  return (
    <Stack>
      <Inline>
        <Button icon={ListPlus} aria-disabled={added} onClick={add}>
          Add to my lesson
        </Button>
      </Inline>
      {latest?.refusal && <Alert>{latest.refusal}</Alert>}
      <Hint>
        <output>{added ? `Added as slide ${latest.number}.` : 'Keeps this as a slide.'}</output>{' '}
        <a href={writeLink(makeLink(lessonPage, { edit: true }))}>Open my lesson</a>
      </Hint>
      <Unsaved />
    </Stack>
  );
}
