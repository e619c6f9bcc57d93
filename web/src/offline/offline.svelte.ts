/** The installed, offline copy of the app, and its updates. */

import { store } from '../store/store.svelte';
import { ARRIVALS } from './caches';

const CHECK_EVERY_MS = 60 * 60 * 1000;

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

class Offline {
  readonly isOneFile = import.meta.env.MODE === 'one-file';
  /** Whether it will open with no network. */
  isReady = $state(this.isOneFile);
  #waiting = $state.raw<ServiceWorker>();
  #prompt = $state.raw<InstallPrompt>();

  /** Whether a newer version is downloaded. It takes over on `update`, or when all tabs close. */
  get hasUpdate(): boolean {
    return !!this.#waiting;
  }

  /** Safari and Firefox never offer this: their users install from the browser's menu. */
  get canInstall(): boolean {
    return !!this.#prompt;
  }

  get #isPossible(): boolean {
    return import.meta.env.PROD && !this.isOneFile && 'serviceWorker' in navigator;
  }

  async install() {
    await this.#prompt?.prompt();
    this.#prompt = undefined;
  }

  /** Reloads every tab as the new version, once its work is saved. */
  update() {
    this.#waiting?.postMessage('take over');
  }

  start() {
    if (!this.#isPossible) return;
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#prompt = event as InstallPrompt;
    });
    try {
      this.#watch(navigator.serviceWorker);
    } catch {
      // Storage is forbidden, and the store says so.
    }
  }

  /** Takes the large files that the page has fetched, so that going offline does not fetch them again. */
  async keep(files: Record<string, Uint8Array<ArrayBuffer>>) {
    if (!this.#isPossible) return;
    try {
      if (navigator.serviceWorker.controller) return;
      const cache = await caches.open(ARRIVALS);
      for (const [url, bytes] of Object.entries(files)) await cache.put(url, new Response(bytes));
      await this.#register();
    } catch {
      // With no room or no leave to store, the app works online only.
    }
  }

  #watch(workers: ServiceWorkerContainer) {
    let isControlled = (this.isReady = !!workers.controller);
    if (isControlled) this.#register().catch(() => undefined);
    workers.addEventListener('controllerchange', async () => {
      const isUpdate = isControlled;
      isControlled = this.isReady = true;
      if (!isUpdate) return;
      // The old version's files are gone, so this tab must not run on.
      await store.saved();
      if (store.isSaved) location.reload();
    });
  }

  async #register() {
    const registration = await navigator.serviceWorker.register('./service-worker.js');
    const look = () => {
      this.#waiting = (navigator.serviceWorker.controller && registration.waiting) || undefined;
    };
    const follow = () => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', follow);
    follow();
    look();
    setInterval(() => registration.update().catch(() => undefined), CHECK_EVERY_MS);
  }
}

export const offline = new Offline();
