/** The engine, as the screens use it. Every call waits for it to arrive, and throws a `Refusal`. */

import { door, expected, type Status } from './door.svelte';
import { isDraft, textOf } from './files';
import { Result, entropy } from './result';

import type * as T from './types';
import { plain } from './values';

export { Asking } from './result';

async function text(file: T.Content | T.Draft, name = 'file.toml'): Promise<string> {
  if (isDraft(file)) return door.turn((thread) => textOf(thread, plain(file), name));
  return typeof file === 'string' ? file : new TextDecoder().decode(file);
}

/** The next seed, asked for early so that a re-roll does not queue behind a page. */
let spareSeed: Promise<string> | undefined;

function askForSeed(): Promise<string> {
  return door.ask('seed', { 'fresh-seed': { entropy: entropy() } }).then((it) => it.seed);
}

export const engine = {
  get status(): Status {
    return door.status;
  },

  /** Tries again after the engine failed to arrive. */
  retry: () => door.open(),

  /** Runs a job, and lays nothing out. */
  run: (job: T.Job, signal?: AbortSignal) => new Result(plain(job), null).run(signal),

  export(job: T.Job, format: T.Format, watch?: T.Watch): Promise<T.Exported> {
    door.trim();
    return new Result(plain(job), format).export(format, watch);
  },

  async json<Data>(job: T.Job, signal?: AbortSignal): Promise<Data> {
    const { files } = await engine.export(job, 'json', { signal });
    return JSON.parse(await new Blob(files).text());
  },

  /** A file's values. It judges nothing but that the text is TOML. */
  async read<Values = T.Table>(file: T.TextFile, as: T.FileKind): Promise<Values> {
    return (await door.ask('values', { read: { file: plain(file), as } })).values as Values;
  },

  /** A file's text, with the comments of its source. */
  text,

  /** The names in a file that has one a line. */
  async names(name: string, file: T.Content): Promise<string[]> {
    const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
    return (await door.ask('names', { names: { name, bytes } })).names;
  },

  /** A village's file after these edits, and what its editor shows. */
  editVillage(editing: Omit<T.VillageEditing, 'entropy'>): Promise<T.Responded<'village'>> {
    return door.ask('village', { 'edit-village': { ...plain(editing), entropy: entropy() } });
  },

  /** Refuses a file that is no font. */
  async judgeFont(font: T.SpareFont): Promise<void> {
    expected('lent', await door.turn((thread) => thread.lend([font])));
  },

  /** The games, and their rules under the house rules in `files`. */
  async describe(files: T.Files = {}): Promise<T.Responded<'catalogue'>> {
    const house = Object.entries(files).map(async ([name, file]) => ({
      name,
      text: await text(file, name),
    }));
    return door.ask('catalogue', { describe: { house: await Promise.all(house) } });
  },

  async freshSeed(): Promise<string> {
    const seed = spareSeed?.catch(askForSeed) ?? askForSeed();
    spareSeed = askForSeed();
    spareSeed.catch(() => undefined);
    return seed;
  },
};
