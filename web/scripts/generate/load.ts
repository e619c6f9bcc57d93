import { pathToFileURL } from 'node:url';

import type { Responded, Command, Kind, Request, Settings } from '../../src/engine/types';

export type NodeEngine = Awaited<ReturnType<typeof load>>;

/** The engine, in this process. A refusal is thrown. */
export async function load(glue: string, wasm: Uint8Array) {
  const { initSync, Engine } = await import(pathToFileURL(glue).href);
  initSync({ module: wasm });
  const engine = new Engine();

  function ask<K extends Kind>(kind: K, request: Request): Responded<K> {
    const response = engine.answer(request);
    if (response.kind !== kind) throw new Error(`the engine said ${JSON.stringify(response)}`);
    return response;
  }
  function run(command: Command, settings: Settings = {}) {
    return ask('done', { run: { command, settings, entropy: Array(32).fill(0) } });
  }
  return { ask, run };
}
