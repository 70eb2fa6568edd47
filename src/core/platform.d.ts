// All that the core uses outside ECMAScript. Browsers and Node both have it.

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean });
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

// These are for packed links.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;

declare class ReadableStream<T> {
  constructor(source: { pull(stream: { enqueue(part: T): void; close(): void }): void });
  pipeThrough<U>(transform: { readable: ReadableStream<U> }): ReadableStream<U>;
  getReader(): { read(): Promise<{ done: true } | { done: false; value: T }> };
}

declare class CompressionStream {
  constructor(format: 'deflate');
  readable: ReadableStream<Uint8Array>;
}

declare class DecompressionStream extends CompressionStream {}

declare class TextDecoderStream {
  constructor(encoding: string, options: { fatal: boolean });
  readable: ReadableStream<string>;
}

declare class Blob {
  constructor(parts: string[]);
  stream(): ReadableStream<Uint8Array>;
}

declare class Response {
  constructor(body: ReadableStream<Uint8Array>);
  arrayBuffer(): Promise<ArrayBuffer>;
}
