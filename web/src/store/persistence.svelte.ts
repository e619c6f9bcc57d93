/** Whether the browser has promised not to clear the user's work when it is short of room. */
class Persistence {
  isPersisted = $state(false);
  /** The bytes that playaid takes, its offline copy among them. */
  usage = $state<number>();

  async refresh() {
    try {
      this.isPersisted = await navigator.storage.persisted();
      this.usage = (await navigator.storage.estimate()).usage;
    } catch {
      // A page that is not served securely may not ask.
    }
  }

  /** Firefox puts the question to the user, so this waits until he has work to lose. */
  async ask(): Promise<boolean> {
    await navigator.storage?.persist?.().catch(() => false);
    await this.refresh();
    return this.isPersisted;
  }
}

export const persistence = new Persistence();
