const escapeAttribute = (text: string): string =>
  text.replace(/[&"<>]/g, (character) =>
    character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`,
  );

/** Without allow-same-origin, Chromium blocks a sandboxed frame's module scripts and workers. */
export const embedSnippet = (address: string, title: string): string =>
  `<iframe src="${escapeAttribute(address)}" title="${escapeAttribute(title)}" width="720" height="480" style="max-width: 100%; border: 0" sandbox="allow-scripts allow-same-origin" allow="clipboard-write"></iframe>`;
