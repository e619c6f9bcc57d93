import { isTable } from '../engine/values';

const keyOf = (name: string) => `playaid/unfinished/${name}`;

function leftOf(name: string): object {
  try {
    const left: unknown = JSON.parse(sessionStorage.getItem(keyOf(name)) ?? '{}');
    return isTable(left) ? left : {};
  } catch {
    return {};
  }
}

/** A form's values. With a name, they last through a reload of this tab. */
export class Unfinished<Values extends object> {
  /** Never change these in place: use `set`. */
  values: Values;

  constructor(
    readonly name: string | undefined,
    readonly blank: Values,
  ) {
    this.values = $state.raw({ ...blank, ...(name && leftOf(name)) });
  }

  set(change: Partial<Values>) {
    this.values = { ...this.values, ...change };
    try {
      if (this.name) sessionStorage.setItem(keyOf(this.name), JSON.stringify(this.values));
    } catch {
      // Then they last as long as the screen does.
    }
  }

  clear() {
    this.values = this.blank;
    this.set({});
  }
}
