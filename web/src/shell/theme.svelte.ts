import { MediaQuery } from 'svelte/reactivity';

const KEY = 'playaid-theme';
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

let chosen = $state<string>();

function apply(name: string | undefined) {
  chosen = name;
  if (name) document.documentElement.dataset.theme = name;
  else delete document.documentElement.dataset.theme;
}

try {
  apply(localStorage.getItem(KEY) ?? undefined);
} catch {
  // Where storage is forbidden, the system decides.
}

export const theme = {
  get isDark(): boolean {
    return chosen ? chosen === 'dark' : systemIsDark.current;
  },

  /** Turning back to what the system asks for follows the system again. */
  toggle(): void {
    const other = this.isDark ? 'light' : 'dark';
    apply(this.isDark === systemIsDark.current ? other : undefined);
    try {
      if (chosen) localStorage.setItem(KEY, chosen);
      else localStorage.removeItem(KEY);
    } catch {
      // The choice lasts for this visit.
    }
  },
};
