import {
  ChartColumn,
  CodeXml,
  Eye,
  Lightbulb,
  type LucideIcon,
  SlidersHorizontal,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { withDisplay } from '../../core/link';
import type { Run } from '../../core/puzzle';
import type { Beside } from '../../player/address';
import { Theater } from '../../player/Theater';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { useKeys } from '../../ui/useKeys';
import { PresenterBar } from './PresenterBar';
import { Showcase } from './Showcase';

/** A puzzle on the projector. Children take the theater's place, as Predict does. */
export function Presenter({
  player,
  children,
}: {
  player: Player;
  children: ReactNode;
}): ReactNode {
  const { panel, address, run, frame } = player;
  const { predict } = address.link.display;
  const [called, call] = useState<Beside>();
  // Holding the run rather than a flag hides the result again for “what about 16 cards?”.
  const [revealed, reveal] = useState<Run>();
  const beside = predict && called !== 'setup' ? undefined : called;
  const showResult = !predict && (revealed === run || frame.step === run.lastStep);

  useKeys({ Escape: beside && (() => call(undefined)) }, { first: true });

  const toggle = (
    label: string,
    icon: LucideIcon,
    pressed: boolean,
    onClick: () => void,
  ): ReactNode => (
    <Button look="bare" icon={icon} iconOnly="always" aria-pressed={pressed} onClick={onClick}>
      {label}
    </Button>
  );
  const caller = (label: string, icon: LucideIcon, part: Beside): ReactNode =>
    toggle(label, icon, beside === part, () => call(beside === part ? undefined : part));

  const lead = showResult ? (
    <section aria-label="Result">
      <p>{panel.puzzle.conclude(run)}</p>
    </section>
  ) : (
    <p>{panel.quiz.outcome(run).prompt}</p>
  );

  return (
    <>
      <PresenterBar address={address} lead={lead}>
        {caller('Set-up', SlidersHorizontal, 'setup')}
        {!predict && caller('Code', CodeXml, 'code')}
        {!predict && caller('Picture', ChartColumn, 'picture')}
        {!predict &&
          toggle('Reveal the result', Eye, revealed === run, () =>
            reveal(revealed === run ? undefined : run),
          )}
        {toggle('Predict', Lightbulb, predict, () =>
          address.update((link) => withDisplay(link, { predict: !predict })),
        )}
      </PresenterBar>
      <Showcase player={player} beside={beside}>
        {children || <Theater player={player} concealed={!showResult} />}
      </Showcase>
    </>
  );
}
