import {
  ChartColumn,
  CodeXml,
  Eye,
  Lightbulb,
  type LucideIcon,
  SlidersHorizontal,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { mainActivity, withActivity } from '../../core/links/activity';
import type { Activity, Beside, PuzzleDisplay } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { useKeys } from '../../ui/useKeys';
import { PresenterBar } from './PresenterBar';

const toggle = (
  label: string,
  icon: LucideIcon,
  pressed: boolean,
  onClick: () => void,
): ReactNode => (
  <Button look="bare" icon={icon} iconOnly aria-pressed={pressed} onClick={onClick}>
    {label}
  </Button>
);

/** The presenter's bar for a puzzle: its question or its answer, and the toggle buttons. */
export function PresenterTools({ player, beside }: { player: Player; beside: Beside }): ReactNode {
  const { host, run, visible, revealed, reveal, destination } = player;
  const { page: puzzle, display } = host.link;
  const { activity } = display;
  const asksMoves = activity === 'everyMove';
  const [activityBefore, setActivityBefore] = useState<Activity>('guess');
  const show = (change: Partial<PuzzleDisplay>): void =>
    host.update((link) => withDisplay(link, change));
  const besideToggle = (label: string, icon: LucideIcon, part: Beside): ReactNode =>
    toggle(label, icon, beside === part, () => show({ beside: beside === part ? 'none' : part }));
  useKeys(beside === 'none' ? {} : { Escape: () => show({ beside: 'none' }) }, 'overlay');

  function switchAsking(): void {
    if (!asksMoves) setActivityBefore(activity);
    const next = asksMoves ? activityBefore : 'everyMove';
    host.update((link) => withDisplay(withActivity(link, next), { step: destination.step }));
  }

  // Guess says under its stage how a round has ended.
  const isAnswered = activity === 'guess' ? revealed : visible.answer;
  const lead = !isAnswered ? (
    <p>{puzzle.describe(run.setup).question}</p>
  ) : (
    <section aria-label={t('Result')}>
      <p>{puzzle.conclude(run)}</p>
    </section>
  );

  return (
    <PresenterBar host={host} link={player.link} lead={lead}>
      {besideToggle(t('Set-up'), SlidersHorizontal, 'setup')}
      {activity === 'watch' && besideToggle(t('Code'), CodeXml, 'code')}
      {activity === 'watch' && besideToggle(t('Picture'), ChartColumn, 'picture')}
      {!asksMoves && toggle(t('Reveal the result'), Eye, revealed, () => reveal(!revealed))}
      {mainActivity(display) !== 'code' &&
        toggle(t('Ask me every move'), Lightbulb, asksMoves, switchAsking)}
    </PresenterBar>
  );
}
