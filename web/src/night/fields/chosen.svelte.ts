import type { Content } from '../../engine/types';
import type { Subject } from './form.svelte';

const without = <T>(table: Record<string, T>, key: string) =>
  Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));

/** Printing options and fonts that last only as long as their screen. */
export class Chosen implements Subject {
  settings = $state.raw<Record<string, unknown>>({});
  files = $state.raw<Record<string, Content>>({});

  get(key: string): unknown {
    return this.settings[key];
  }

  set(key: string, value: unknown) {
    const { settings } = this;
    this.settings = value === undefined ? without(settings, key) : { ...settings, [key]: value };
  }

  attach(path: string, content: Content) {
    this.files = { ...this.files, [path]: content };
  }

  detach(path: string) {
    this.files = without(this.files, path);
  }
}
