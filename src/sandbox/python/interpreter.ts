// All of Python's state is in its WebAssembly memory. Copying an earlier state back undoes a
// program completely, in a few milliseconds, however the program ended.
import type { PyodideAPI } from 'pyodide';

/** The part of Emscripten's module that is used here. Pyodide has no types for it. */
interface Module {
  memory: WebAssembly.Memory;
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _sbrk(bytes: number): number;
  _PyRun_SimpleString(code: number): number;
}

export interface Interpreter {
  /** Unlike `pyodide.runPython`, this lets an error of JavaScript pass, and leaves no proxies. */
  run: (code: string) => void;
  /** Returns a function that puts Python back as it is now. */
  snapshot: () => () => void;
  /** The size of the memory, which never shrinks. */
  bytes: () => number;
}

const PAGE_BYTES = 65_536;

/** Past `mostBytes` of memory, Python raises MemoryError. */
export function interpreterOf(pyodide: PyodideAPI, mostBytes: number): Interpreter {
  const module: Module = Reflect.get(pyodide, '_module');
  const { memory } = module;
  const bytes = (): number => memory.buffer.byteLength;
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (bytes() + pages * PAGE_BYTES > mostBytes) throw new RangeError('Out of memory');
    return grow(pages);
  };

  return {
    bytes,
    run: (code) => void module._PyRun_SimpleString(module.stringToNewUTF8(code)),
    snapshot() {
      // Between the static data and the heap lies the stack, which is empty now.
      const [stack, heapStart] = [module.stackSave(), module._emscripten_stack_get_base()];
      const data = module.HEAPU8.slice(0, module._emscripten_stack_get_end());
      const heap = module.HEAPU8.slice(heapStart, module._sbrk(0));
      return () => {
        module.HEAPU8.set(data);
        module.HEAPU8.set(heap, heapStart);
        module.stackRestore(stack);
      };
    },
  };
}
