/** Addresses are `#/night/ID?game=village`, so the app works from any folder, and from a file. */

let hash = $state(location.hash);
addEventListener('hashchange', () => (hash = location.hash));

const address = $derived.by(() => {
  const [path = '', query] = hash.startsWith('#/') ? hash.slice(2).split('?') : [];
  return { path: path.split('/').filter(Boolean).map(decode), query: new URLSearchParams(query) };
});

function decode(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    return step;
  }
}

export const route = {
  /** The steps after `#/`; none on the home page. */
  get path(): string[] {
    return address.path;
  },
  get query(): URLSearchParams {
    return address.query;
  },
  /** The fragment, if it is a shared link and not a screen's address. */
  get link(): string | undefined {
    return /^#[a-z]+=/.test(hash) ? hash : undefined;
  },
};

export function href(path: string[], query: Record<string, string> = {}): string {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once
  const search = new URLSearchParams(query).toString();
  return `#/${path.map(encodeURIComponent).join('/')}${search && `?${search}`}`;
}

/** Goes to an address from `href`. With `replace`, Back skips the present one. */
export function go(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', to);
  hash = location.hash;
}
