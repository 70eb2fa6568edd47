import { useContext, useEffect } from 'react';
import type { Slide } from '../../classroom/lessons/lesson';
import { editorLanguageOf } from '../../core/links/activity';
import { readLink } from '../../core/links/readLink';
import { isPuzzleLink } from '../../core/links/routes';
import type { ProgramLanguage } from '../../core/programs/languages';
import { MemoryContext } from '../../ui/memory';

function languageOf(text: string): ProgramLanguage | undefined {
  const { link } = readLink(text);
  return isPuzzleLink(link) && link.display.program ? editorLanguageOf(link.display) : undefined;
}

/** Fetches the languages of a lesson's programs as it opens, so that no class waits for Python. */
export function useLanguagesAhead(slides: Slide[]): void {
  const memory = useContext(MemoryContext);
  const links = slides.map(({ link }) => link).join('\n');
  useEffect(() => {
    const languages = new Set(links.split('\n').flatMap((link) => languageOf(link) ?? []));
    if (languages.size === 0) return;
    import('../../sandbox/sandbox').then(
      ({ createSandbox }) =>
        languages.forEach((language) => void memory.get(createSandbox).prefetch(language)),
      // Run tries again, and says what is wrong.
      () => undefined,
    );
  }, [links, memory]);
}
