import { Pencil } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { trySetup } from '../../core/links/change';
import type { Values } from '../../core/setups/param';
import { Button } from '../../ui/Button';
import type { Change } from '../panel';
import type { PlayBoxProps } from '../stage/PlayBox';
import { bringStageIntoView } from '../stage/stageInView';
import type { Player } from '../usePlayer';

/** A panel's editor, which takes the stage's place while it is open, and the button that opens it. */
export function useStageEditor(
  { panel: { editor }, host, playback }: Player,
  startsOpen = false,
): [PlayBoxProps['replacement'], ReactNode] {
  const button = useRef<HTMLButtonElement>(null);
  // Only a starting position can be edited, so a step puts the editor away.
  const [wanted, setWanted] = useState(startsOpen);
  if (wanted && playback.step > 0) setWanted(false);
  if (!editor) return [undefined, null];

  function toggle(): void {
    playback.seek(0);
    setWanted(!wanted);
    bringStageIntoView();
  }

  function close(): void {
    setWanted(false);
    button.current?.focus({ preventScroll: true });
  }

  // Edits change the link in place, so that Back undoes them all at once.
  const change: Change<Values> = (setup) => host.update((link) => trySetup(link, setup));
  return [
    wanted
      ? (size) => <editor.Editor {...{ size, change }} setup={host.link.setup} onDone={close} />
      : undefined,
    <Button key="edit" ref={button} icon={Pencil} aria-pressed={wanted} onClick={toggle}>
      {editor.label()}
    </Button>,
  ];
}
