import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { withDisplay } from '../../core/links/link';
import { LANGUAGE_NAMES } from '../../core/puzzles/program';
import { CopyButton } from '../../ui/CopyButton';
import { Box, Scroller } from '../../ui/layout';
import { Tabs } from '../../ui/Tabs';
import styles from './Solution.module.css';
import type { Player } from '../usePlayer';

/** Scrolls a box that is too low for its listing. The page stays put. */
function showLitLines(listing: HTMLElement): void {
  const scroller = listing.parentElement;
  const lit = Array.from(listing.querySelectorAll('mark'));
  const [first, last] = [lit.at(0), lit.at(-1)];
  if (!scroller || !first || !last) return;
  const least = last.offsetTop + last.offsetHeight - scroller.clientHeight;
  scroller.scrollTop = Math.min(first.offsetTop, Math.max(scroller.scrollTop, least));
}

/** The puzzle as a program, with this step's lines lit and its variables live. */
export function Solution({ player: { panel, host, run, frame } }: { player: Player }): ReactNode {
  const { lang } = host.link.display;
  const { lines, source } = useMemo(() => panel.program(run.setup, lang), [panel, run, lang]);
  const { marks, variables } = panel.trace(run, frame);

  const listing = useRef<HTMLPreElement>(null);
  const lit = marks.join();
  useEffect(() => {
    // With the next frame, since measuring now would lay out the page once more.
    const request = requestAnimationFrame(() => listing.current && showLitLines(listing.current));
    return () => cancelAnimationFrame(request);
  }, [lit, lines]);

  return (
    <Box className={styles.code}>
      <Tabs
        label="Language"
        tabs={panel.puzzle.languages.map((id) => ({ id, label: LANGUAGE_NAMES[id] }))}
        selected={lang}
        onSelect={(id) => host.update((link) => withDisplay(link, { lang: id }))}
      >
        <Scroller label="Program">
          <pre ref={listing} className={styles.program}>
            {lines.map(({ text, mark }, index) => {
              const Line = marks.includes(mark) ? 'mark' : 'span';
              return <Line key={index}>{`${text}\n`}</Line>;
            })}
          </pre>
        </Scroller>
        <div className={styles.foot}>
          <ul aria-label="Variables">
            {Object.entries(variables).map(([name, value]) => (
              <li key={name}>
                <span>{name} =</span> {value}
              </li>
            ))}
          </ul>
          <CopyButton text={() => source}>Copy program</CopyButton>
        </div>
      </Tabs>
    </Box>
  );
}
