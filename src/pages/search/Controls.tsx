import { Play, Square } from 'lucide-react';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { t } from '../../core/messages/t';
import { estimateBytes, lastQuickRow } from '../../core/search/estimate';
import { sentences } from '../../core/words';
import { useHost } from '../../player/host';
import { SetupFields } from '../../player/setup/SetupFields';
import { Button } from '../../ui/Button';
import { Alert, Hint } from '../../ui/layout';
import { useMemory } from '../../ui/memory';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { roughMemory, roughTime } from './amounts';
import { REASONS } from './failure';
import { Progress } from './Progress';
import { currentSize, planFor, secondsFor, secondsLeft } from './reducer';
import { activeSearch, createSearches, useSearches } from './store';

/** What the page is set to search: the rows up to n cards, at one gap. */
interface Target {
  gap: number;
  n: number;
}

/** Only a finished number of cards changes a running search: typing 20 passes through 2. */
export function TargetFields({ gap, n }: Target): ReactNode {
  const host = useHost();
  const passed = (currentSize(useSearches()[gap]) ?? 0) > n;
  const { dispatch } = useMemory(createSearches);
  const asked = host.link.setup.n;
  const finished = useRef(asked);
  function finish(): void {
    if (finished.current !== asked) dispatch(gap, { type: 'stopAfter', n });
    finished.current = asked;
  }
  return (
    <SetupFields
      host={host}
      onFinish={finish}
      onEnter={() => passed || dispatch(gap, { type: 'start', n })}
    />
  );
}

export function StartStop({ gap, n }: Target): ReactNode {
  const host = useHost();
  const active = activeSearch(useSearches(), gap);
  const { dispatch } = useMemory(createSearches);
  const running = active.running !== undefined;
  const begin = (): void => dispatch(gap, { type: 'start', n });

  // On a slide, the clicker's next press starts a search that is too slow to start by itself.
  const [clickedFor, setClickedFor] = useState<string>();
  function forward(): void {
    setClickedFor(`${gap} ${n}`);
    begin();
  }
  const waiting = host.slide && n > lastQuickRow(gap) && clickedFor !== `${gap} ${n}`;
  useKeys(clickerKeys(undefined, waiting ? forward : undefined));

  // Ignore a click if Start and Stop swapped during it: in a double click, or as the field blurs.
  const pressedWhileRunning = useRef(running);
  function click({ detail: clicks }: MouseEvent): void {
    if (clicks > 1 || (clicks === 1 && pressedWhileRunning.current !== running)) return;
    if (running) dispatch(active.gap, { type: 'halt' });
    else begin();
  }

  return (
    <Button
      look="solid"
      icon={running ? Square : Play}
      onPointerDown={() => (pressedWhileRunning.current = running)}
      onClick={click}
    >
      {running ? t('Stop') : t('Start', {}, 'verb')}
    </Button>
  );
}

/** What Start would take, or what is being searched. */
export function Estimate({ gap, n }: Target): ReactNode {
  const search = activeSearch(useSearches(), gap);
  if (search.running)
    return (
      <Hint>
        {sentences(
          search.gap !== gap &&
            t('The search with a gap of {gap} is still running.', { gap: search.gap }),
          t(
            'Searching up to {n, plural, one {# card} other {# cards}}. The search goes on while you play a puzzle.',
            { n: Math.max(...search.queue) },
          ),
        )}
      </Hint>
    );
  const { sizes, kind } = planFor(search, n);
  const time = roughTime(secondsFor(search, sizes));
  const memory = roughMemory(estimateBytes(Math.max(...sizes), gap));
  const words = {
    resume: t(
      'From {first} up to {n, plural, one {# card} other {# cards}}: about {time} and {memory} here.',
      { first: sizes[0], n, time, memory },
    ),
    // Translators: what a search takes on this device, as in “about 3 min and 400 MB”.
    missing: t('Up to {n, plural, one {# card} other {# cards}}: about {time} and {memory} here.', {
      n,
      time,
      memory,
    }),
    again: t('Done. To search again takes about {time} and {memory}.', { time, memory }),
  };
  return <Hint>{words[kind]}</Hint>;
}

/** How the search is going, or why it is not. */
export function Activity({ gap, n }: Target): ReactNode {
  const search = activeSearch(useSearches(), gap);
  const { running, halt, queue } = search;
  if (running)
    return (
      <Progress
        label={t('Search progress')}
        fraction={running.fraction}
        cards={queue[0]}
        secondsLeft={secondsLeft(search)}
      />
    );
  if (halt?.failure)
    return (
      <Alert>
        {sentences(
          t('The search of {n, plural, one {# card} other {# cards}} failed.', { n: queue[0] }),
          REASONS[halt.failure](),
          t('The finished rows are kept.'),
        )}
      </Alert>
    );
  if (planFor(search, n).kind !== 'resume') return null;
  return (
    <Hint>
      {t('Stopped at {n, plural, one {# card} other {# cards}}. Start goes on from there.', {
        n: queue[0],
      })}
    </Hint>
  );
}
