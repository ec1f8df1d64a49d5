/** What Python needs of its worker, to tell of long work and to keep within the stack. */

import type { PyodideAPI } from "pyodide";
import { SIGNAL } from "./pulse";

/**
 * Python checks C's stack, but it is the browser's that runs out, and that is fatal. Chromium's is
 * the smallest, and lasts for about 145 KB of C's when Python calls itself through C.
 */
const STACK_BYTES = 120 * 1024;
const BYTES_TO_FREE_A_LINK = 512;
const TP_DEALLOC = 52; // the slot of a type that frees its objects

interface Emscripten {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(top: number): void;
  getWasmTableEntry(pointer: number): (address: number) => void;
  setWasmTableEntry(pointer: number, compiled: unknown): void;
  convertJsFunctionToWasm(work: (address: number) => void, signature: "vp"): unknown;
  _PyType_GetSlot(type: number, slot: number): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): number;
}

export class Host {
  readonly signal = SIGNAL;
  private readonly module: Emscripten;

  constructor(
    pyodide: PyodideAPI,
    private readonly port: MessagePort,
  ) {
    this.module = (pyodide as unknown as { _module: Emscripten })._module;
    pyodide.setInterruptBuffer(new Uint8Array(1)); // or Python would not ask for signals
  }

  tell(beat: string): void {
    this.port.postMessage({ beat });
  }

  memory(): number {
    return this.module.HEAPU8.length;
  }

  /**
   * Python frees a long chain a piece at a time, once C's stack is low. Here a link takes next to
   * none of that, and much of the browser's. So freeing an object of this type is made to take some.
   */
  chargeForFreeing(type: number): void {
    const { module } = this;
    const { stackSave, stackRestore } = module;
    const pointer = module._PyType_GetSlot(type, TP_DEALLOC);
    const free = module.getWasmTableEntry(pointer);
    const charged = (address: number) => {
      const top = stackSave();
      stackRestore(top - BYTES_TO_FREE_A_LINK);
      free(address);
      stackRestore(top);
    };
    module.setWasmTableEntry(pointer, module.convertJsFunctionToWasm(charged, "vp"));
  }

  narrow(): void {
    this.endStackAt(this.module._emscripten_stack_get_base() - STACK_BYTES);
  }

  widen(): void {
    this.endStackAt(this.module._emscripten_stack_get_end());
  }

  private endStackAt(end: number): void {
    const { module } = this;
    const size = module._emscripten_stack_get_base() - end;
    module._PyUnstable_ThreadState_SetStackProtection(module._PyThreadState_Get(), end, size);
  }
}
