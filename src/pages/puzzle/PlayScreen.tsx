import type { ReactNode } from 'react';
import { progressOf, useExercise } from '../../activities/guess/everyMove/useExercise';
import { GuessPage } from '../../activities/guess/GuessPage';
import { WatchPage } from '../../activities/watch/WatchPage';
import { Printable } from '../../classroom/print/Printable';
import { mainActivity } from '../../core/links/activity';
import { fillsWindow } from '../../core/links/display';
import { useSlideReady } from '../../player/host';
import { isStill } from '../../player/snapshot';
import { useTransportKeys } from '../../player/transport/useTransportKeys';
import { type Solved, usePlayer } from '../../player/usePlayer';
import { useRecordFinish } from '../../player/useRecordFinish';
import { TeacherTools } from '../tools/TeacherTools';
import { FullWindow } from './FullWindow';

/** Guess and Watch, in which the stage plays the puzzle's own run. */
export function PlayScreen(solved: Solved): ReactNode {
  const { host, run } = solved;
  const { display } = host.link;
  const asksMoves = display.activity === 'everyMove';
  const [exercise] = useExercise(host.link, run);
  const player = usePlayer(solved, { progress: asksMoves ? progressOf(exercise) : undefined });
  const still = host.slide && isStill(player);
  // Guess has several stages, and each takes the keys for itself.
  useTransportKeys(player, mainActivity(display) !== 'guess' && !still);
  useRecordFinish(player);
  useSlideReady(host, run.setup);

  const Page = mainActivity(display) === 'guess' ? GuessPage : WatchPage;
  return (
    <>
      {fillsWindow(host.mode) ? <FullWindow player={player} /> : <Page player={player} />}
      <TeacherTools host={host} snapshot={player} />
      {!host.slide && <Printable snapshot={player} />}
    </>
  );
}
