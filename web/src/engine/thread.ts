import type { FromWorker, Packed, ToWorker } from './messages';
import type { Request, Response, SpareFont } from './types';
import { isSame } from './values';
// Inlined, so that it runs under the page's security policy and can be restarted with no network.
import EngineWorker from './worker?worker&inline';

/** The worker has died, and all its results with it. */
export class Crash extends Error {}

/** One worker, from its start to its death. */
export class Thread {
  /** The engine's memory in bytes, which never shrinks. */
  memory = 0;
  isAlive = true;
  #worker = new EngineWorker({ name: 'playaid engine' });
  #lent: SpareFont[] = [];
  #waiting?: { resolve: (message: FromWorker) => void; reject: (crash: Crash) => void };

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ('crash' in data) this.stop(data.crash);
      else this.#waiting?.resolve(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message);
    };
    this.#worker.onmessageerror = () => this.stop('its answer could not be read');
  }

  /** Gives the compiled engine, from which another thread starts at once. */
  async start(source: Packed | WebAssembly.Module): Promise<WebAssembly.Module> {
    const lock = `playaid engine ${crypto.getRandomValues(new Uint32Array(2)).join()}`;
    const answer = await this.#send({ start: source, lock });
    if (!('started' in answer)) throw new Crash('it did not start');
    if (answer.isLocked) void navigator.locks.request(lock, () => this.stop('it was shut down'));
    return answer.started;
  }

  async ask(request: Request): Promise<Response> {
    const answer = await this.#send({ request });
    if (!('response' in answer)) throw new Crash('it did not answer');
    this.memory = answer.memory;
    return answer.response;
  }

  /** Gives the engine these fonts to fall back on, unless it has just them already. */
  async lend(fonts: SpareFont[]): Promise<Response> {
    if (isSame(fonts, this.#lent)) return { kind: 'lent' };
    this.#lent = fonts;
    return this.ask({ lend: { fonts } });
  }

  stop(reason = 'it was stopped') {
    this.isAlive = false;
    this.#worker.terminate();
    this.#waiting?.reject(new Crash(reason));
  }

  #send(message: ToWorker): Promise<FromWorker> {
    return new Promise((resolve, reject) => {
      if (!this.isAlive) throw new Crash('it was stopped');
      this.#waiting = { resolve, reject };
      this.#worker.postMessage(message);
    });
  }
}
