import type { ReactNode } from 'react';
import { holdsPuzzle, type Host } from '../../player/host';
import { Dialog } from '../../ui/Dialog';
import { onDemand } from '../../ui/Lazy';
import type { Tool } from './TeachMenu';

const AddedSlide = onDemand(async () => (await import('../editor/AddedSlide')).AddedSlide);
const PrintOptions = onDemand(async () => (await import('../print/PrintOptions')).PrintOptions);
const SavePicture = onDemand(async () => (await import('../files/SavePicture')).SavePicture);
const SaveClip = onDemand(async () => (await import('../files/SaveClip')).SaveClip);

const TITLES = { print: 'Print a worksheet', picture: 'Save picture', clip: 'Save clip' };

interface ChosenToolProps {
  tool: Tool;
  host: Host;
  onClose: () => void;
}

export function ChosenTool({
  tool: { name, link, snapshot },
  host,
  onClose,
}: ChosenToolProps): ReactNode {
  if (name === 'slide') return <AddedSlide {...{ link, snapshot, onClose }} open={host.open} />;
  if (!snapshot) return null;
  return (
    <Dialog title={TITLES[name]} onClose={onClose}>
      {name === 'print' && holdsPuzzle(host) && <PrintOptions {...{ host, snapshot }} />}
      {name === 'picture' && <SavePicture snapshot={snapshot} />}
      {name === 'clip' && <SaveClip snapshot={snapshot} />}
    </Dialog>
  );
}
