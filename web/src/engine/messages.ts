/** What the page and its worker say to each other. Each message to the worker gets one back. */

import type { Request, Response } from './types';

/** The engine as it is shipped. */
export interface Packed {
  /** Compressed with Brotli. */
  engine: Uint8Array<ArrayBuffer>;
  decoder: Uint8Array<ArrayBuffer>;
}

export type ToWorker =
  | { start: Packed | WebAssembly.Module; /** Held while the worker lives. */ lock: string }
  | { request: Request };

export type FromWorker =
  | { started: WebAssembly.Module; isLocked: boolean }
  | { response: Response; /** The engine's memory, in bytes. */ memory: number }
  | { crash: string };
