/** The queue before the worker, which replaces it when it dies, hangs or grows too large. */

import { download } from './download';
import { MOST_MEMORY } from './limits';
import { Refusal, faultsOf, messageOf, refusal } from './refusal';
import { Crash, Thread } from './thread';
import type { Responded, Fault, Kind, Request, Response, SpareFont } from './types';
import { isSame } from './values';

/** How long a request that nobody wants may run on, to spare starting a new worker. */
const GRACE_MS = 3000;
const IDLE_MS = 3000;

export type Status =
  { state: 'loading'; share: number } | { state: 'ready' } | { state: 'failed'; faults: Fault[] };

/** Work that has a worker to itself. It is done again on a new one if that dies. */
type Work<T> = (thread: Thread) => Promise<T>;

export function expected<K extends Kind>(kind: K, response: Response): Responded<K> {
  if (response.kind === 'refused') throw new Refusal(response.faults, response.notes);
  if (response.kind !== kind) throw new Error(`the engine gave ${response.kind}, not ${kind}`);
  return response as Responded<K>;
}

class Door {
  status = $state.raw<Status>({ state: 'loading', share: 0 });
  /** The fonts that every job falls back on. */
  spares = $state.raw<SpareFont[]>([]);
  #module?: WebAssembly.Module;
  #thread?: Thread;
  #queue: Promise<unknown> = Promise.resolve();
  #idle?: ReturnType<typeof setTimeout>;

  /** The engine's memory, in bytes. */
  get memory(): number {
    return this.#thread?.isAlive ? this.#thread.memory : 0;
  }

  /** Fetches and starts the engine, if that is not done. A failure shows in `status`. */
  open() {
    this.turn(() => Promise.resolve()).catch(() => undefined);
  }

  lend(fonts: SpareFont[]) {
    if (!isSame(fonts, this.spares)) this.spares = fonts;
  }

  async ask<K extends Kind>(kind: K, request: Request): Promise<Responded<K>> {
    return expected(kind, await this.turn((thread) => thread.ask(request)));
  }

  /** Does `work` after all that was asked before. A cancel rejects at once. */
  turn<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
    const done = this.#queue.then(() => this.#attempt(work, signal));
    this.#queue = done.catch(() => undefined);
    return new Promise((resolve, reject) => {
      const cancel = () => reject(signal?.reason);
      signal?.addEventListener('abort', cancel);
      done.then(resolve, reject).finally(() => signal?.removeEventListener('abort', cancel));
    });
  }

  /** Gives back the engine's memory if it holds too much. Its results are then made again. */
  trim() {
    this.#queue = this.#queue.then(() => {
      if (this.memory > MOST_MEMORY) this.#thread?.stop();
    });
  }

  async #attempt<T>(work: Work<T>, signal?: AbortSignal, isSecond = false): Promise<T> {
    signal?.throwIfAborted();
    clearTimeout(this.#idle);
    const thread = await this.#living();
    signal?.throwIfAborted();
    let grace: ReturnType<typeof setTimeout> | undefined;
    const abandon = () => (grace = setTimeout(() => thread.stop(), GRACE_MS));
    signal?.addEventListener('abort', abandon);
    try {
      await thread.lend(this.spares);
      return await work(thread);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      if (!isSecond) return await this.#attempt(work, signal, true);
      throw refusal(
        `playaid could not finish these pages (${error.message}), but your work is safe`,
        'undo your last change, or ask for fewer pages at once',
      );
    } finally {
      signal?.removeEventListener('abort', abandon);
      clearTimeout(grace);
      clearTimeout(this.#idle);
      this.#idle = setTimeout(() => this.trim(), IDLE_MS);
    }
  }

  async #living(): Promise<Thread> {
    if (this.#thread?.isAlive) return this.#thread;
    try {
      this.#module ??= await this.#compile();
      const thread = new Thread();
      await thread.start(this.#module);
      this.status = { state: 'ready' };
      return (this.#thread = thread);
    } catch (error) {
      const cause = `this browser could not start playaid (${messageOf(error)})`;
      const remedy = 'close other tabs and try again, or use a newer browser';
      const failure = error instanceof Refusal ? error : refusal(cause, remedy);
      this.status = { state: 'failed', faults: faultsOf(failure) };
      throw failure;
    }
  }

  async #compile(): Promise<WebAssembly.Module> {
    this.status = { state: 'loading', share: 0 };
    const packed = await download((share) => (this.status = { state: 'loading', share }));
    // A thread of its own, which takes the decoder's memory with it when it goes.
    const thread = new Thread();
    return thread.start(packed).finally(() => thread.stop());
  }
}

export const door = new Door();
