import { door, expected } from './door.svelte';
import { give, plainPath } from './files';
import { mostPages } from './limits';
import { usualPaper } from './paper';
import { Refusal, refusal } from './refusal';
import type { Thread } from './thread';
import type * as T from './types';

const FILE_TYPES: Partial<Record<T.Format, string>> = {
  pdf: 'application/pdf',
  png: 'image/png',
  svg: 'image/svg+xml',
  json: 'application/json',
  uvtt: 'application/octet-stream',
};

export function entropy(): number[] {
  return [...crypto.getRandomValues(new Uint8Array(32))];
}

export function pageCount(parts: T.PartOutline[]): number {
  return parts.reduce((sum, part) => sum + part.pages, 0);
}

function fileOf(bytes: Uint8Array, stem: string, format: T.Format): File {
  const name = `${stem}.${format === 'text' ? 'txt' : format}`;
  return new File([bytes as BlobPart], name, { type: FILE_TYPES[format] ?? 'text/plain' });
}

/** A job that has a question, and must be run again with one reply more. */
export class Asking extends Error {
  constructor(readonly question: T.Question) {
    super(question.text);
  }
}

/** A job's result. If the engine forgets it or dies, it is made again with the same dice. */
export class Result {
  #kept?: { thread: Thread; ran: T.Ran };

  constructor(
    readonly job: T.Job,
    readonly format: T.Format | null,
    readonly dice = entropy(),
  ) {}

  run(signal?: AbortSignal): Promise<T.Ran> {
    door.trim();
    return door.turn((thread) => this.#run(thread), signal);
  }

  /** Lays nothing out, and refuses more pages than this device can hold. */
  async parts(signal?: AbortSignal): Promise<T.PartOutline[]> {
    const { parts } = await this.#ask('outline', (result) => ({ parts: { result } }), signal);
    const [pages, most] = [pageCount(parts), mostPages()];
    if (pages <= most) return parts;
    throw refusal(
      `about ${pages} pages are too many for this device: the limit is ${most}`,
      'print one game at a time, or open the night on a computer',
    );
  }

  async layOut(part: number, signal?: AbortSignal): Promise<T.PartOutline[]> {
    const request = (result: number) => ({ 'lay-out': { result, part } });
    return (await this.#ask('outline', request, signal)).parts;
  }

  async page(part: number, page: number, format: 'svg' | 'png', signal?: AbortSignal) {
    const request = (result: number) => ({ page: { result, part, page, format } });
    const { bytes, parts } = await this.#ask('picture', request, signal);
    const number = (parts[part]?.start ?? 1) + page;
    return { file: fileOf(bytes, `${this.#stem}-${number}`, format), parts };
  }

  /** Lays out a part at a time, so that there is progress to show and a place to stop. */
  async export(format: T.Format, { signal, onProgress }: T.Watch = {}): Promise<T.Exported> {
    onProgress?.(0);
    if (['pdf', 'png', 'svg'].includes(format)) {
      let parts = await this.parts(signal);
      for (let part = 0; part < parts.length; part++) {
        if (!parts[part]?.['is-laid-out']) parts = await this.layOut(part, signal);
        // Writing the file takes about a fifth of the time.
        onProgress?.((0.8 * pageCount(parts.slice(0, part + 1))) / pageCount(parts));
      }
    }
    const request = (result: number) => ({ export: { result, format } });
    const { files, names, pages, notes } = await this.#ask('export', request, signal);
    onProgress?.(1);
    const stem = (index: number) =>
      files.length > 1 ? `${this.#stem}-${names[index] ?? index + 1}` : this.#stem;
    return {
      files: files.map((bytes, index) => fileOf(bytes, stem(index), format)),
      pages: pages ?? null,
      notes: [...(this.#kept?.ran.notes ?? []), ...notes],
    };
  }

  get #stem(): string {
    return this.#kept?.ran.result?.['file-stem'] ?? 'playaid';
  }

  async #run(thread: Thread): Promise<T.Ran> {
    const { files: all = {}, ...job } = this.job;
    const files: NonNullable<T.Task['files']> = {};
    const run = {
      ...job,
      files,
      format: this.format,
      entropy: this.dice,
      'usual-paper': usualPaper(),
    };
    let response = await thread.ask({ run });
    while (response.kind === 'wants') {
      for (const want of response.wants) files[want.path] = await give(thread, all, want);
      response = await thread.ask({ run });
    }
    if (response.kind === 'question') throw new Asking(response);
    const used = Object.keys(files).map(plainPath);
    const ran = {
      ...expected('done', response),
      used: used.filter((it) => Object.hasOwn(all, it)),
    };
    this.#kept = { thread, ran };
    return ran;
  }

  #ask<K extends T.Kind>(kind: K, request: (id: number) => T.Request, signal?: AbortSignal) {
    const ask = async (thread: Thread, { result, failures }: T.Ran) => {
      if (result) return thread.ask(request(result.id));
      throw failures.length > 0 ? new Refusal(failures) : new Error('this job prints nothing');
    };
    return door.turn(async (thread) => {
      // A refusal may mean only that newer results have pushed this one out.
      const response = this.#kept?.thread === thread && (await ask(thread, this.#kept.ran));
      if (response && response.kind !== 'refused') return expected(kind, response);
      return expected(kind, await ask(thread, await this.#run(thread)));
    }, signal);
  }
}
