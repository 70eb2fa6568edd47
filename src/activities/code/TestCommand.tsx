import type { ReactNode } from 'react';
import { makeLink, withoutTemporary } from '../../core/links/change';
import { type PuzzleLink, writeLink } from '../../core/links/link';
import { t } from '../../core/messages/t';
import type { SourceLanguage } from '../../core/programs/otherLanguage';
import { languageName } from '../../core/puzzles/solution';
import { CopyButton } from '../../ui/CopyButton';
import { Hint, Inline, Listing, Stack } from '../../ui/layout';
import { Select } from '../../ui/Select';

/** What compiles a program, if anything has to, and what runs it. */
const COMMANDS: Record<SourceLanguage, { compile?: string; run: string }> = {
  java: { run: 'java Main.java' },
  cpp: { compile: 'g++ main.cpp -o main', run: './main' },
  c: { compile: 'gcc main.c -o main', run: './main' },
  ruby: { run: 'ruby main.rb' },
  python: { run: 'python3 main.py' },
  javascript: { run: 'node main.js' },
};

function testCommand(link: PuzzleLink, language: SourceLanguage): string {
  // The link's language is that of any fix that the verdict shows.
  const lang = link.page.languages.find((one) => one === language);
  const task = makeLink(link.page, withoutTemporary(link), {
    problem: link.display.problem,
    ...(lang && { lang }),
  });
  // An apostrophe in a name would end the shell's quotes.
  const quoted = `'${writeLink(task).slice('#/'.length).replaceAll("'", '%27')}'`;
  const { compile, run } = COMMANDS[language];
  return `${compile ? `${compile}\n` : ''}deckstep test ${quoted} -- ${run}`;
}

interface TestCommandProps {
  link: PuzzleLink;
  language: SourceLanguage;
  onLanguage: (language: SourceLanguage) => void;
}

/** The command that checks a program on the learner's own computer, for this very task. */
export function TestCommand({ link, language, onLanguage }: TestCommandProps): ReactNode {
  const command = testCommand(link, language);
  return (
    <Stack>
      <Hint>
        {t(
          'To run your program on every test input, use the deckstep command on your own computer. Deckstep’s README says how to install it.',
        )}
      </Hint>
      <Listing label={t('Command')}>{command}</Listing>
      <Inline>
        <Select
          label={t('Your language')}
          options={(Object.keys(COMMANDS) as SourceLanguage[]).map((id) => [id, languageName(id)])}
          value={language}
          onChange={onLanguage}
        />
        <CopyButton text={() => command}>{t('Copy command')}</CopyButton>
      </Inline>
    </Stack>
  );
}
