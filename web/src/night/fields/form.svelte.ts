import { getContext, setContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Preview } from '../../engine/preview.svelte';
import type { Content, Fault } from '../../engine/types';
import { inOurTerms, isNews } from '../../preview/wording';
import { notify } from '../../ui/notices.svelte';
import type { Problem } from '../../ui/problem';
import { WORDING, type Key } from './keys';

/** What a form fills in: a night, or the settings of a reprint. Keys are dotted. */
export interface Subject {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  attach(path: string, content: Content): unknown;
  detach(path: string): unknown;
  files: Record<string, Content>;
}

/** A value is often wrong while it is half typed, so faults wait for a pause. */
const PAUSE_MS = 500;
const CONTEXT = Symbol();

const isWithin = (key: string, outer: string) => key === outer || key.startsWith(`${outer}.`);

/** Ties fields to their keys, and hands each fault to the nearest field that is on the screen. */
export class Form {
  readonly subject: Subject;
  #claimed = new SvelteSet<string>();
  #faults = $state.raw<Fault[]>([]);
  #remarks = $state.raw<Fault[]>([]);

  /** Make it in a component, whose fields then find it with `theForm`. */
  constructor(subject: Subject, preview: Preview) {
    this.subject = subject;
    setContext(CONTEXT, this);
    $effect(() => {
      const { faults, notes } = preview;
      const show = () => {
        this.#faults = faults;
        this.#remarks = notes.filter(isNews).map((note) => note.message);
      };
      const timer = setTimeout(show, faults.length > 0 ? PAUSE_MS : 0);
      return () => clearTimeout(timer);
    });
  }

  get<Value>(key: Key): Value | undefined {
    return (this.subject.get(key) ?? undefined) as Value | undefined;
  }

  /** A list, which a plan may give as its one item. */
  list(key: Key): string[] {
    return [this.get<string | string[]>(key) ?? []].flat().map(String);
  }

  has(...keys: Key[]): boolean {
    return keys.some((key) => this.list(key).length > 0);
  }

  set(key: Key, value: unknown): void {
    this.subject.set(key, Array.isArray(value) && value.length === 0 ? undefined : value);
  }

  clear(...keys: Key[]): void {
    for (const key of keys) this.set(key, undefined);
  }

  /** Takes out a key or a whole game, and offers to put it back. */
  remove(key: string, told: string): void {
    const before = $state.snapshot(this.subject.get(key));
    this.subject.set(key, undefined);
    notify({ text: told, action: { label: 'Undo', run: () => this.subject.set(key, before) } });
  }

  /** Says that a field or a game is on the screen, until what this returns is called. */
  claim(key: string): () => void {
    this.#claimed.add(key);
    return () => this.#claimed.delete(key);
  }

  /** With no key, the faults that have no field. */
  faultsAt(key = ''): Problem[] {
    return this.#told(this.#faults, key);
  }

  remarksAt(key = ''): Problem[] {
    return this.#told(this.#remarks, key);
  }

  #told(faults: Fault[], key: string): Problem[] {
    return faults.filter((fault) => this.#home(fault) === key).map((it) => this.#tell(it, key));
  }

  /** The key that names the file which a fault is in, unless that is the plan itself. */
  #namer({ place }: Fault): string | undefined {
    const names = (path: string) => place?.file === path || place?.file.startsWith(`${path}/`);
    return [...this.#claimed].find(
      (key) => FILE_KEYS.test(key) && this.list(key as Key).some(names),
    );
  }

  #home(fault: Fault): string {
    const key = this.#namer(fault) ?? fault.place?.key ?? fault.option ?? '';
    const around = [...this.#claimed].filter((claimed) => isWithin(key, claimed));
    return around.sort((a, b) => b.length - a.length)[0] ?? '';
  }

  #tell(fault: Fault, home: string): Problem {
    const sibling = (name: string) => {
      const keys = [`${home.split('.')[0]}.${name}`, name];
      return keys.find((key): key is Key => Object.hasOwn(WORDING, key));
    };
    const labelFor = (name: string) => {
      const key = sibling(name);
      return key && WORDING[key][0];
    };
    const problem = inOurTerms(fault, labelFor);
    if (fault.place && this.#namer(fault)) {
      problem.cause = `In ${fault.place.file}, line ${fault.place.line}: ${problem.cause}`;
    }
    for (const { words, term } of fault.mentions) {
      const [name, value] = 'setting' in term ? term.setting : [];
      const key = name && sibling(name);
      if (key && !FILE_KEYS.test(key)) {
        problem.fix = { label: `Use ${words}`, run: () => this.set(key, value) };
      }
    }
    return problem;
  }
}

/** The keys whose values are paths. */
const FILE_KEYS = /(^|\.)(rules|font|names-file|own|files|campaign|tournament)$|^village\.from$/;

export const theForm = (): Form => getContext(CONTEXT);
