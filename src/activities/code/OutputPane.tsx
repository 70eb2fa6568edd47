import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { opensChecker } from '../../core/links/display';
import { isolated, t } from '../../core/messages/t';
import type { Player } from '../../player/usePlayer';
import { ViewFrame } from '../../player/views/ViewFrame';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Fold, Inline, Listing } from '../../ui/layout';
import { saveFile } from '../../ui/transfer';
import { Solution } from '../watch/Solution';
import styles from './CodePage.module.css';
import { FileField } from './FileField';
import type { PastedOutput } from './usePasted';

const MOST_SHOWN = 10_000;

const shortened = (output: string): string =>
  output.length > MOST_SHOWN
    ? `${output.slice(0, MOST_SHOWN)}…\n${isolated(t('(Copy or save it to get the rest.)'))}`
    : output;

interface OutputPaneProps {
  player: Player;
  pasted: PastedOutput;
  /** The command that tests the program in place of pasting. */
  command: ReactNode;
}

/** For a program that runs elsewhere: its input and output, and each language's solution. */
export function OutputPane({ player, pasted, command }: OutputPaneProps): ReactNode {
  const { panel, host, link, visible } = player;
  const { input, output, review } = pasted;
  const right = review?.rightOutput;
  return (
    <ViewFrame>
      <div className={styles.texts}>
        <FileField
          label={t('Test input')}
          holds="input"
          value={input}
          onChange={pasted.setInput}
          error={right?.ok === false ? right.error : undefined}
        >
          <CopyButton look="bare" iconOnly text={() => input}>
            {t('Copy test input')}
          </CopyButton>
        </FileField>
        <FileField label={t('Your output')} value={output} onChange={pasted.setOutput} />
      </div>
      {panel.OutputQuestions && <panel.OutputQuestions setup={link.setup} output={output} />}
      {command}
      {visible.solution && right?.ok && (
        <Fold label={t('The right output')}>
          <Listing label={t('Right output')}>{shortened(right.value)}</Listing>
          <Inline>
            <CopyButton text={() => right.value}>{t('Copy output')}</CopyButton>
            {host.saves && (
              <Button icon={Download} onClick={() => saveFile('output.txt', right.value)}>
                {t('Save output')}
              </Button>
            )}
          </Inline>
        </Fold>
      )}
      {visible.solution && (
        <Fold label={t('The solution in each language')} open={!opensChecker(link.display)}>
          <Solution player={player} />
        </Fold>
      )}
    </ViewFrame>
  );
}
