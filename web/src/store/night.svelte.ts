import { engine } from '../engine';
import { games } from '../engine/catalogue';
import { plainPath } from '../engine/files';
import { usualPaper } from '../engine/paper';
import type * as T from '../engine/types';
import { isSame, plain, valueAt, withValue } from '../engine/values';
import type { Bundle } from './bundle';
import { MODELS, club } from './club.svelte';
import { Document } from './document';
import type { Roll, StoredNight } from './records';
import { rerolled, rollOf, withRoll } from './rolls';
import type { Season } from './season.svelte';
import { seasons } from './seasons.svelte';
import type { History } from './steps';
import { store } from './store.svelte';

export const PLAN = 'plan.toml';
const MOST_ROLLS = 50;

const GONE: StoredNight = {
  plan: { as: 'plan', source: '', values: {} },
  followsClub: false,
  rolls: [],
};

/** Which of a night's pages to print. */
export type Selection = Omit<T.NightOptions, 'plan'>;

/** A plan, the files that it names and its earlier rolls. Every change is saved. */
export class Night extends Document<T.Plan> {
  readonly path = PLAN;

  constructor(readonly id: string) {
    super();
  }

  get #stored(): StoredNight {
    return store.get('night', this.id) ?? GONE;
  }

  #update(change: Partial<StoredNight>) {
    const stored = store.get('night', this.id);
    if (stored) store.set('night', this.id, { ...stored, ...change });
  }

  get draft(): T.Draft<T.Plan> {
    return this.#stored.plan;
  }

  set draft(plan: T.Draft<T.Plan>) {
    this.#update({ plan: plain(plan) });
  }

  /** When it was last changed, in milliseconds since 1970. */
  get changed(): number {
    return store.changed('night', this.id);
  }

  get games(): T.Game[] {
    return games.filter((game) => game.id in this.values);
  }

  /** Its own title, or else that of its only game. */
  get title(): string {
    const [first, second] = this.games;
    return String(this.values.title ?? (first && !second ? first.title : 'Game night'));
  }

  /** Whether its seed, which a link or a saved plan holds, tells what players must not know. */
  get givesAwayLoot(): boolean {
    return this.games.some((game) => game['has-secrets']);
  }

  setGame(id: string, isPlayed: boolean) {
    this.set(id, isPlayed ? (this.get(id) ?? {}) : undefined);
  }

  /** The files that came with it, by path. */
  get files(): Record<string, T.Content> {
    return store.get('files', this.id) ?? {};
  }

  attach(path: string, content: T.Content) {
    store.set('files', this.id, { ...this.files, [plainPath(path)]: content });
    this.#forget('seasons', path);
    this.#forget('edited', path);
  }

  #forget(key: 'seasons' | 'edited', path: string) {
    const kept = this.#stored[key];
    if (kept) this.#update({ [key]: withValue(kept, [plainPath(path)], undefined) });
  }

  /** The text and the steps of a file that was edited here. */
  historyOf(path: string): History | undefined {
    return valueAt(this.#stored.edited, [plainPath(path)]) as History | undefined;
  }

  /** It takes the place of any file that came with the night. */
  keepHistory(path: string, history: History) {
    if (plainPath(path) in this.files) this.detach(path);
    this.#update({ edited: { ...this.#stored.edited, [plainPath(path)]: history } });
  }

  /** A path like `name` that no file has, unless that file `isSpare`. */
  freePath(name: string, isSpare?: (path: string) => boolean): string {
    const isFree = (path: string) =>
      path !== PLAN && (isSpare?.(path) || !(path in this.#otherFiles));
    let path = name;
    for (let copy = 2; !isFree(path); copy++) path = `${copy}-${name}`;
    return path;
  }

  /** The kept season that stands for a file, if one does. */
  seasonAt(path: string): Season | undefined {
    return seasons.get(String(valueAt(this.#stored.seasons, [plainPath(path)])));
  }

  /** Names a kept season under `key`. The night then prints it as it stands at the time. */
  takeIn(key: string, season: Season) {
    const path = this.freePath(season.stored.file, (it) => this.seasonAt(it) === season);
    this.#update({ seasons: { ...this.#stored.seasons, [path]: season.id } });
    this.set(key, path);
  }

  detach(path: string) {
    store.set('files', this.id, withValue(this.files, [plainPath(path)], undefined));
    this.#forget('edited', path);
  }

  /** Whether it is played by the club's house rules. One from a link or a file has its own. */
  get followsClub(): boolean {
    return this.#stored.followsClub;
  }

  followClub(followsClub: boolean) {
    this.#update({ followsClub });
  }

  /** Builds a game from the club's models. A night that does not follow the club takes a copy. */
  async useClubModels(game: string, isUsed: boolean) {
    if (isUsed && !this.followsClub) this.attach(MODELS, await club.models.text());
    this.set([game, 'own'], isUsed ? MODELS : undefined);
  }

  job(selection: Selection = {}): T.Job {
    const files = { ...this.#otherFiles, [PLAN]: this.played };
    return { command: { night: { ...selection, plan: PLAN } }, files };
  }

  /** One game alone, so that no other's fault stands in its way, with these keys changed. */
  jobFor(game: string, changes: T.Table): T.Job {
    const others = games.filter(({ id }) => id !== game).map(({ id }) => [id, undefined] as const);
    const { played } = this;
    for (const [key, value] of [...others, ...Object.entries(changes)]) {
      played.values = withValue(played.values, key, value);
    }
    return { command: { night: { plan: PLAN } }, files: { ...this.#otherFiles, [PLAN]: played } };
  }

  get #otherFiles(): T.Files {
    const files: T.Files = { ...this.files };
    for (const path of Object.keys(this.#stored.seasons ?? {})) {
      const season = this.seasonAt(path);
      if (season) files[path] = season.text;
    }
    for (const [path, [text]] of Object.entries(this.#stored.edited ?? {})) files[path] = text;
    return this.followsClub ? { ...files, ...club.files } : files;
  }

  /** The plan as it is played, with the paper and the club's rules named. */
  get played(): T.Draft<T.Plan> {
    const values = { ...this.values, paper: this.values.paper ?? usualPaper() };
    if (this.followsClub) values.rules = club.settings.rules;
    return { ...this.draft, values };
  }

  /** The plan with its seed and paper fixed, and the files that it reads. */
  async bundle(): Promise<Bundle> {
    await this.fixSeed();
    const [job, plan, all] = [this.job(), this.played, this.#otherFiles];
    const text = await engine.text(plan, PLAN);
    // A plan with a fault stops before it has asked for its files, so its text must tell.
    const named = Object.keys(all).filter((path) => text.includes(path.replace(/\/.*/, '')));
    const { used } = await engine.run(job).catch(() => ({ used: named }));
    const files: Bundle['files'] = {};
    for (const [path, file] of Object.entries(all).filter(([it]) => used.includes(it))) {
      files[path] = file instanceof Uint8Array ? file : await engine.text(file, path);
    }
    return { plan: text, files };
  }

  /** Gives it a seed if it has none, so that it is the same night every time. */
  async fixSeed() {
    if (this.values.seed !== undefined) return;
    const seed = await engine.freshSeed();
    if (this.values.seed === undefined) this.set('seed', seed);
  }

  /** Oldest first. A seed that was typed is a roll too. */
  get rolls(): Roll[] {
    const [{ rolls }, now] = [this.#stored, rollOf(this.values)];
    return rolls.some((roll) => this.#isNow(roll)) ? rolls : [...rolls, now];
  }

  /** The place in `rolls` of the one that is showing. */
  get rollAt(): number {
    return this.rolls.findLastIndex((roll) => this.#isNow(roll));
  }

  #isNow(roll: Roll): boolean {
    return isSame(rollOf(withRoll(this.values, roll)), rollOf(this.values));
  }

  /** `key` is that of a seed: `seed`, `village.seed` or `village.loot-seed`. No roll is lost. */
  async reroll(key = 'seed') {
    await this.fixSeed();
    const seed = await engine.freshSeed();
    const roll = rerolled(rollOf(this.values), key, seed);
    this.#show(roll, [...this.rolls, roll].slice(-MOST_ROLLS));
  }

  goToRoll(index: number) {
    const roll = this.rolls[index];
    if (roll) this.#show(roll, this.rolls);
  }

  #show(roll: Roll, rolls: Roll[]) {
    this.#update({ rolls, plan: { ...this.draft, values: withRoll(this.values, roll) } });
  }
}
