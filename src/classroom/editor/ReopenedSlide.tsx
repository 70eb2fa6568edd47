import { type ReactNode, useState } from 'react';
import { makeLink } from '../../core/links/change';
import { lessonPage } from '../../core/links/lessonPage';
import type { Host } from '../../player/host';
import { Button } from '../../ui/Button';
import { Alert } from '../../ui/layout';
import { useStore } from '../../ui/store';
import { slideLink } from '../lessons/lesson';
import { changing, drafts, tryEdit } from './draft';
import { reopened } from './reopened';

/** Says which slide the page stands for, and takes the page back into the lesson. */
export function ReopenedSlide({ id, host }: { id: string; host: Host }): ReactNode {
  const number = useStore(drafts).draft.slides.findIndex((slide) => slide.id === id) + 1;
  const [refusal, setRefusal] = useState<string>();

  function back(): void {
    reopened.set(undefined);
    host.open(makeLink(lessonPage, { edit: true }));
  }

  function save(): void {
    const error = tryEdit(changing(id, { link: slideLink(host.link) }));
    if (error) setRefusal(error);
    else back();
  }

  return (
    <>
      <div>
        {number > 0 ? `Changing slide ${number}` : 'This slide has been deleted in another tab.'}
        {refusal && <Alert>{refusal}</Alert>}
      </div>
      {number > 0 && (
        <Button look="solid" onClick={save}>
          Save to the slide
        </Button>
      )}
      <Button onClick={back}>Cancel</Button>
    </>
  );
}
