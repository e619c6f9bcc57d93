/** Runs the engine, one request at a time. */

import startDecoder, { decompress } from 'brotli-dec-wasm/web';

import startEngine, { Engine } from '../generated/glue';
import type { FromWorker, Packed, ToWorker } from './messages';
import type { Response } from './types';

let running: { engine: Engine; memory: WebAssembly.Memory } | undefined;

function send(message: FromWorker, transfer: Transferable[] = []) {
  self.postMessage(message, { transfer });
}

async function unpack({ engine, decoder }: Packed): Promise<WebAssembly.Module> {
  await startDecoder({ module_or_path: decoder });
  return WebAssembly.compile(decompress(engine) as Uint8Array<ArrayBuffer>);
}

/** A worker can die without a word. The page learns of it when this lock comes free. */
function hold(lock: string): Promise<boolean> {
  return new Promise<boolean>((resolve, reject) => {
    navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(reject);
  }).catch(() => false);
}

async function start(source: Packed | WebAssembly.Module, lock: string) {
  const module = source instanceof WebAssembly.Module ? source : await unpack(source);
  const { memory } = await startEngine({ module_or_path: module });
  running = { engine: new Engine(), memory };
  send({ started: module, isLocked: await hold(lock) });
}

function buffers(response: Response): Transferable[] {
  if (response.kind === 'picture') return [response.bytes.buffer];
  return response.kind === 'export' ? response.files.map((file) => file.buffer) : [];
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ('start' in data) return await start(data.start, data.lock);
    if (!running) throw new Error('it has not been started');
    const response: Response = running.engine.answer(data.request);
    send({ response, memory: running.memory.buffer.byteLength }, buffers(response));
  } catch (error) {
    send({ crash: String(error) });
  }
};
