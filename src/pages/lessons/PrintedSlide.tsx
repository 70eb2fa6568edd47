import type { ReactNode } from 'react';
import type { Link } from '../../core/links/link';
import { isLinkTo, searchPage } from '../../core/links/routes';
import { isolated, t } from '../../core/messages/t';
import type { Parsed } from '../../core/parsed';
import { sentences } from '../../core/words';
import { isStill, narrationAt, type Snapshot } from '../../player/snapshot';
import { SmallPicture } from '../../player/views/SmallPicture';
import { Explanation } from '../search/Explanation';
import { SearchPicture } from '../search/SearchPicture';
import styles from './PrintLesson.module.css';

const STAGE = { width: 960, height: 440, em: 20 };
const STAGE_BESIDE_CODE = { ...STAGE, width: 540 };

/** A slide as it opens. `snapshot` is set if it shows a puzzle, and `litLines` if its program ran. */
export interface SlidePage {
  caption: string;
  link: Parsed<Link>;
  snapshot?: Snapshot;
  litLines?: number[];
}

/** The slide's own program, or the puzzle's if the slide shows that. */
function listingOf(snapshot: Snapshot, litLines: number[] = []): { text: string; lit: boolean }[] {
  const { panel, link, run, step, visible } = snapshot;
  const { program, beside, lang } = link.display;
  if (program)
    return program
      .trimEnd()
      .split('\n')
      .map((line, index) => ({
        text: `${String(index + 1).padStart(2)}  ${line}`,
        lit: litLines.includes(index + 1),
      }));
  if (beside !== 'code' || !visible.solution) return [];
  const { solution } = panel.puzzle;
  const { marks } = solution.trace(run, panel.puzzle.frameAt(run, step));
  const { lines } = solution.program(run.setup, lang);
  return lines.map(({ text, mark }) => ({ text, lit: marks.includes(mark) }));
}

export function PrintedSlide({ link, snapshot, litLines }: SlidePage): ReactNode {
  if (!link.ok) return <p>{sentences(t('This slide cannot be shown.'), link.error)}</p>;
  const pictured = link.value.display.beside === 'picture';
  if (isLinkTo(link.value, searchPage))
    return pictured ? (
      <Explanation gap={link.value.setup.gap} found={[]} />
    ) : (
      <div className={styles.stage}>
        <SearchPicture setup={link.value.setup} />
      </div>
    );
  if (!snapshot) return null;

  const { panel, run, playable, step } = snapshot;
  const { input } = snapshot.link.display;
  const listing = listingOf(snapshot, litLines);
  const { made, next } = narrationAt(snapshot, playable.frameAt(step));
  const size = listing.length > 0 ? STAGE_BESIDE_CODE : STAGE;
  const stage = (
    <div className={styles.stage}>
      <SmallPicture {...{ snapshot, pictured, size }} />
    </div>
  );
  if (isStill(snapshot)) return stage;
  return (
    <>
      <p>{panel.puzzle.describe(run.setup).rule}</p>
      <div className={styles.row}>
        {stage}
        {listing.length > 0 && (
          <pre dir="ltr" translate="no">
            {listing.map(({ text, lit }, index) => {
              const Line = lit ? 'mark' : 'span';
              return <Line key={index}>{`${text}\n`}</Line>;
            })}
          </pre>
        )}
      </div>
      <p>{sentences(made, next)}</p>
      {input && <p>{t('Input: {input}', { input: isolated(input, true) })}</p>}
    </>
  );
}
