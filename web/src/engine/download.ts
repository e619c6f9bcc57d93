/** Fetches the engine. */

import decoderUrl from 'brotli-dec-wasm/web/bg.wasm?url';

import engineUrl from '../generated/engine.brotli?url';
import { bytes as engineBytes } from '../generated/engine.json';
import { offline } from '../offline/offline.svelte';
import type { Packed } from './messages';
import { refusal } from './refusal';

async function get(url: string, onBytes?: (count: number) => void) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  let count = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes?.((count += chunk.length));
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  return new Uint8Array(bytes);
}

export async function download(onProgress: (share: number) => void): Promise<Packed> {
  try {
    const [engine, decoder] = await Promise.all([
      get(engineUrl, (count) => onProgress(Math.min(count / engineBytes, 1))),
      get(decoderUrl),
    ]);
    if (engine.length !== engineBytes) throw new Error('it was cut short');
    await offline.keep({ [engineUrl]: engine, [decoderUrl]: decoder });
    return { engine, decoder };
  } catch {
    throw refusal(
      'the part of playaid that draws pages could not be downloaded',
      'check your connection, and try again',
    );
  }
}
