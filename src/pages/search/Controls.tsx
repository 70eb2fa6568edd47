import { Play, Square } from 'lucide-react';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { t } from '../../core/messages/t';
import { estimateBytes } from '../../core/search/estimate';
import { PUBLISHED_TERMS } from '../../core/search/published';
import { useHost } from '../../player/host';
import { SetupFields } from '../../player/setup/SetupFields';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/layout';
import { useMemory } from '../../ui/memory';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { roughMemory, roughTime } from './amounts';
import { planFor, secondsFor } from './reducer';
import { createSearch, useSearch } from './store';

/** The field for the number of cards. Only a finished value counts: typing 20 passes through 2. */
export function Target({ n }: { n: number }): ReactNode {
  const host = useHost();
  const search = useSearch();
  const { dispatch } = useMemory(createSearch);
  const passed = search.running && search.running.n > n;
  const finished = useRef(n);
  function finish(): void {
    if (finished.current !== n) dispatch({ type: 'stopAfter', n });
    finished.current = n;
  }
  return (
    <SetupFields
      host={host}
      onFinish={finish}
      onEnter={() => passed || dispatch({ type: 'start', sizes: planFor(search, n).sizes })}
    />
  );
}

export function StartStop({ n }: { n: number }): ReactNode {
  const host = useHost();
  const search = useSearch();
  const { dispatch } = useMemory(createSearch);
  const running = search.running !== undefined;
  const begin = (): void => dispatch({ type: 'start', sizes: planFor(search, n).sizes });

  // On a slide, the clicker's next press starts a search that is too slow to start by itself.
  const [clickedFor, setClickedFor] = useState<number>();
  function forward(): void {
    setClickedFor(n);
    begin();
  }
  const waiting = host.slide && n > PUBLISHED_TERMS && clickedFor !== n;
  useKeys(clickerKeys(undefined, waiting ? forward : undefined));

  // Ignore a click if Start and Stop swapped during it: in a double click, or as the field blurs.
  const pressedWhileRunning = useRef(running);
  function click({ detail: clicks }: MouseEvent): void {
    if (clicks > 1 || (clicks === 1 && pressedWhileRunning.current !== running)) return;
    if (running) dispatch({ type: 'halt' });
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

export function Estimate({ n }: { n: number }): ReactNode {
  const search = useSearch();
  if (search.running)
    return (
      <Hint>
        {t(
          'Searching up to {n, plural, one {# card} other {# cards}}. The search goes on while you play a puzzle.',
          { n: search.queue.at(-1) ?? search.running.n },
        )}
      </Hint>
    );
  const { sizes, kind } = planFor(search, n);
  const time = roughTime(secondsFor(sizes, search.pace));
  const memory = roughMemory(estimateBytes(Math.max(...sizes)));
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
