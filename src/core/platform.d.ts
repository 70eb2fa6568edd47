/** The one thing outside ECMAScript that the core uses. Browsers and Node both have it. */
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean });
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}
