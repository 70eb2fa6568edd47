import { memo, type ReactNode, useEffect, useRef } from 'react';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { type Language, languageName } from '../../core/puzzles/solution';
import type { Player } from '../../player/usePlayer';
import { CopyButton } from '../../ui/CopyButton';
import { Box, Inline, Scroller, showMarks } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import { Select } from '../../ui/Select';
import styles from './Solution.module.css';
import { tokensOf } from './syntax';

/** A line in its syntax colors. It is drawn once, and not again at each step. */
const Colored = memo(function Colored({
  line,
  language,
}: {
  line: string;
  language: Language;
}): ReactNode {
  return tokensOf(line, language).map(({ text, kind }, index) =>
    kind ? (
      <span key={index} className={styles[kind]}>
        {text}
      </span>
    ) : (
      text
    ),
  );
});

/** The puzzle as a program, with this step's lines lit and its variables live. */
export function Solution({ player: { panel, host, run, frame } }: { player: Player }): ReactNode {
  const { solution } = panel.puzzle;
  const { lang } = host.link.display;
  const { lines, source } = useLocalized(
    () => solution.program(run.setup, lang),
    [solution, run, lang],
  );
  const { marks, variables } = solution.trace(run, frame);

  const listing = useRef<HTMLPreElement>(null);
  const lit = marks.join();
  useEffect(() => {
    const code = listing.current;
    if (!code?.parentElement) return undefined;
    // The observer fires on the next frame, and again whenever the box is resized.
    const observer = new ResizeObserver(() => showMarks(code));
    observer.observe(code.parentElement);
    return () => observer.disconnect();
  }, [lit, lines]);

  return (
    <Box className={styles.code}>
      <Scroller label={t('Program')} dir="ltr">
        <pre ref={listing} translate="no" className={styles.program}>
          {lines.map(({ text, mark }, index) => {
            const Line = marks.includes(mark) ? 'mark' : 'span';
            return (
              <Line key={index}>
                <Colored line={text} language={lang} />
                {'\n'}
              </Line>
            );
          })}
        </pre>
      </Scroller>
      <Inline className={styles.foot}>
        <ul aria-label={t('Variables')} dir="ltr">
          {Object.entries(variables).map(([name, value]) => (
            <li key={name} translate="no">
              <var>{`${name} = `}</var>
              <bdi dir="ltr">{value}</bdi>
            </li>
          ))}
        </ul>
        <Select
          label={t('Language', {}, 'programming')}
          unlabeled
          options={panel.puzzle.languages.map((id) => [id, languageName(id)])}
          value={lang}
          onChange={(id) => host.update((link) => withDisplay(link, { lang: id }))}
        />
        <CopyButton text={() => source}>{t('Copy program')}</CopyButton>
      </Inline>
    </Box>
  );
}
