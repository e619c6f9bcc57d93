import type { Fault, RuleFile, Table } from '../engine/types';
import { isSame, isTable, valueAt } from '../engine/values';
import { inOurTerms } from '../preview/wording';
import { club, type ClubFile } from '../store/club.svelte';
import { sentence, type Problem } from '../ui/problem';
import { helpFrom, type Help } from './help';
import { differences, isBranch, isWithin, laid, withRule, type Path } from './overlay';
import { idOf, nameOf, wordsFor } from './words';

/** One file of rules as the club plays it, with what the engine has against it. */
export class HouseFile {
  readonly kept: ClubFile;
  readonly builtIn: Table;
  readonly values: Table;
  readonly changes: Path[];
  /** Each with the path of the value or section that shows it, which is empty if there is none. */
  readonly faults: { path: Path; fault: Fault }[];

  constructor(
    readonly source: RuleFile,
    allFaults: () => Fault[],
  ) {
    this.kept = club.rules(source.file);
    this.builtIn = source['built-in'] as Table;
    this.values = $derived(laid(this.builtIn, this.kept.values) as Table);
    this.changes = $derived(differences(this.builtIn, this.kept.values));
    this.faults = $derived(
      allFaults()
        .filter((fault) => fault.place?.file === this.kept.path)
        .map((fault) => ({ fault, path: this.#nearest(idOf(fault.place?.key ?? '')) })),
    );
  }

  at(path: Path): unknown {
    return valueAt(this.values, path);
  }

  usual(path: Path): unknown {
    return valueAt(this.builtIn, path);
  }

  /** The keys inside a section, with those that the club has removed. */
  keys(path: Path): string[] {
    const now = this.at(path);
    if (!isBranch(now)) return [];
    return Object.keys(isTable(now) ? { ...(this.usual(path) as Table), ...now } : now);
  }

  isChanged(path: Path): boolean {
    return !isSame(this.at(path), this.usual(path));
  }

  set(path: Path, value: unknown) {
    this.kept.values = withRule(this.builtIn, this.kept.values, path, value);
  }

  reset(path: Path) {
    this.set(path, this.usual(path));
  }

  remove(path: Path) {
    const isListed = Array.isArray(this.at(path.slice(0, -1)));
    this.set(path, !isListed && isTable(this.usual(path)) ? false : undefined);
  }

  /** What the other entries of a section have at the same place, and this one too. */
  peers([section = '', entry, ...rest]: Path): unknown[] {
    if (entry === undefined) return [];
    return [this.builtIn, this.values]
      .flatMap((rules) => Object.values(valueAt(rules, [section]) ?? {}))
      .map((other) => valueAt(other, rest))
      .filter((value) => value !== undefined);
  }

  name(path: Path): string {
    const key = path.at(-1) ?? '';
    if (Array.isArray(this.at(path.slice(0, -1)))) return `No. ${Number(key) + 1}`;
    const isEntry = path.length > 1 && path[0] !== 'about';
    return isEntry ? nameOf(key, this.at(path) ?? this.usual(path)) : wordsFor(key);
  }

  /** Its name, after those of the sections that it is in. */
  trail(path: Path): string {
    return path.map((_, at) => this.name(path.slice(0, at + 1))).join(' › ');
  }

  comment(path: Path): string | undefined {
    // What stands above `[about]` is the file's own heading.
    if (isSame(path, ['about'])) return;
    return valueAt(this.source.comments, [path.join('.')]) as string | undefined;
  }

  /** What the keys in a section's entries mean, which may be told above the section before it. */
  terms([section = '']: Path): Help['terms'] {
    const sections = Object.keys(this.builtIn);
    const before = sections[sections.indexOf(section) - 1] ?? '';
    const hasEntries = Object.values(this.usual([before]) ?? {}).some(isTable);
    const places = hasEntries ? [section] : [section, before];
    return places.flatMap((key) => helpFrom(this.comment([key])).terms);
  }

  hint(path: Path): string | undefined {
    const term = this.terms(path).find(
      ({ keys }) => path.length > 2 && keys.includes(path.at(-1) ?? ''),
    );
    const hint = helpFrom(this.comment(path)).prose || helpFrom(term?.meaning).prose;
    return hint ? sentence(hint) : undefined;
  }

  problems(path: Path): Problem[] {
    const here = this.faults.filter((it) => isSame(it.path, path));
    // Beside its own field, a value need not be named.
    const unnamed = ({ cause, place }: Fault) =>
      path.length > 1 ? cause.replace(`\`${place?.key}\``, 'this') : cause;
    return here.map(({ fault }) => this.told({ ...fault, cause: unnamed(fault) }));
  }

  hasFaultWithin(path: Path, except: Path[]): boolean {
    const isShown = (at: Path) => except.some((it) => isSame(it, at));
    return this.faults.some((it) => isWithin(it.path, path) && !isShown(it.path));
  }

  /** With names in place of dotted keys. */
  told(fault: Fault): Problem {
    return inOurTerms(fault, (key) => {
      const path = this.#nearest(idOf(key));
      return path.length > 1 ? this.trail(path) : undefined;
    });
  }

  #nearest(key: string, path: Path = []): Path {
    const step = this.keys(path).find((it) => `${key}.`.startsWith(`${idOf(it)}.`));
    if (step === undefined) return path;
    return this.#nearest(key.slice(idOf(step).length + 1), [...path, step]);
  }
}
