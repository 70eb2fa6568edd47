import type { ReactNode } from 'react';
import { LessonEditor } from '../../classroom/editor/LessonEditor';
import type { Lesson } from '../../classroom/lessons/lesson';
import type { Host } from '../../player/host';
import { Thumbnail } from './Thumbnail';

export const EditorScreen = (props: { host: Host; offered?: Lesson }): ReactNode => (
  <LessonEditor {...props} thumbnail={(link) => <Thumbnail link={link} />} />
);
