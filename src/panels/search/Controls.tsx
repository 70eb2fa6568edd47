import { Play, Square } from 'lucide-react';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { estimateBytes } from '../../core/colors/search/estimate';
import { PUBLISHED_TERMS } from '../../core/colors/search/published';
import { plural } from '../../core/words';
import type { Host } from '../../player/host';
import { SetupFields } from '../../player/setup/SetupFields';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/layout';
import { useMemory } from '../../ui/memory';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { roughMemory, roughTime } from './amounts';
import { createSearch, planFor, secondsFor, useSearch } from './store';

interface ControlProps {
  n: number;
  host: Host;
}

/** The field. A search heeds its value only once that is finished, since 20 is typed by way of 2. */
export function Target({ n, host }: ControlProps): ReactNode {
  const search = useSearch();
  const { start, stopAfter } = useMemory(createSearch);
  const passed = search.running && search.running.n > n;
  const finished = useRef(n);
  function finish(): void {
    if (finished.current !== n) stopAfter(n);
    finished.current = n;
  }
  return (
    <SetupFields
      host={host}
      onFinish={finish}
      onEnter={() => passed || start(planFor(search, n).sizes)}
    />
  );
}

export function StartStop({ n, host }: ControlProps): ReactNode {
  const search = useSearch();
  const { start, halt } = useMemory(createSearch);
  const running = search.running !== undefined;
  const begin = (): void => start(planFor(search, n).sizes);

  // On a slide, a search that does not run by itself is the clicker's one step.
  const [clickedFor, setClickedFor] = useState<number>();
  function forward(): void {
    setClickedFor(n);
    begin();
  }
  const waiting = host.slide && n > PUBLISHED_TERMS && clickedFor !== n;
  useKeys(clickerKeys(undefined, waiting ? forward : undefined));

  // The label can change under the pointer: in a double click, or as the press finishes the field.
  const pressedWhileRunning = useRef(running);
  function click({ detail: clicks }: MouseEvent): void {
    if (clicks > 1 || (clicks === 1 && pressedWhileRunning.current !== running)) return;
    if (running) halt();
    else begin();
  }

  return (
    <Button
      look="solid"
      icon={running ? Square : Play}
      onPointerDown={() => (pressedWhileRunning.current = running)}
      onClick={click}
    >
      {running ? 'Stop' : 'Start'}
    </Button>
  );
}

export function Estimate({ n }: { n: number }): ReactNode {
  const search = useSearch();
  if (search.running)
    return (
      <Hint>
        Searching up to {plural(search.queue.at(-1) ?? search.running.n, 'card')}. The search goes
        on while you play a puzzle.
      </Hint>
    );
  const { sizes, kind } = planFor(search, n);
  const cost = `${roughTime(secondsFor(sizes, search.pace))} and ${roughMemory(estimateBytes(Math.max(...sizes)))}`;
  const words = {
    resume: `From ${sizes[0]} up to ${plural(n, 'card')}: about ${cost} here.`,
    missing: `Up to ${plural(n, 'card')}: about ${cost} here.`,
    again: `Done. To search again takes about ${cost}.`,
  };
  return <Hint>{words[kind]}</Hint>;
}
