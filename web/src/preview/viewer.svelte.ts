import type { Page, Preview } from '../engine/preview.svelte';

export type { Page };

/** As shares of the width that fits. */
const ZOOMS = [0.25, 1 / 3, 0.5, 0.75, 1, 1.5, 2, 3, 4];
const FITTED = ZOOMS.indexOf(1);

export const isSecret = (page: Page): boolean => page.part.reader.kind === 'referee';

/** What a page is, like "Pig Jousting: League". */
export function titleOf({ part }: Page): string {
  return part.chapter && part.chapter !== part.title
    ? `${part.chapter}: ${part.title}`
    : part.title;
}

/** How a preview is being looked at: which page, how near, and whether its secrets show. */
export class Viewer {
  readonly preview: Preview;
  /** The place in `pages` of the page that fills the view. */
  at = $state(0);
  showsSecrets = $state(false);
  /** Finds the page to scroll to, once the preview has caught up. */
  sought = $state.raw<(pages: Page[]) => Page | undefined>();
  #step = $state(FITTED);

  constructor(preview: Preview) {
    this.preview = preview;
  }

  get pages(): Page[] {
    return this.preview.pages;
  }

  get page(): Page | undefined {
    return this.pages[this.at];
  }

  get zoom(): number {
    return ZOOMS[this.#step] ?? 1;
  }

  isCovered(page: Page): boolean {
    return isSecret(page) && !this.showsSecrets;
  }

  canZoom(by: number): boolean {
    return this.#step + by in ZOOMS;
  }

  zoomBy(by: number): void {
    if (this.canZoom(by)) this.#step += by;
  }

  fit(): void {
    this.#step = FITTED;
  }

  turnTo(at: number): void {
    this.sought = (pages) => pages[Math.max(0, Math.min(at, pages.length - 1))];
  }

  /** Turns to tonight's first page of a game, unless one of them is in view already. */
  turnToGame(game: string): void {
    this.sought = (pages) => this.#best(pages.filter((page) => page.part.game === game));
  }

  /** Waits for a change to a game, and turns to the pages that it adds, or else to that game's. */
  followChange(game: string): void {
    const { job } = this.preview;
    const had = this.pages.map(({ part }) => `${part.game}/${part.title}`);
    this.sought = (pages) => {
      if (this.preview.job === job && this.preview.faults.length === 0) return;
      const own = pages.filter((page) => page.part.game === game);
      const added = own.filter(({ part }) => !had.includes(`${game}/${part.title}`));
      return this.#best(added) ?? own.find((page) => page === this.page) ?? this.#best(own);
    };
  }

  #best(pages: Page[]): Page | undefined {
    const rolled = pages.filter((page) => page.part.reader.kind !== 'reference');
    return rolled.find((page) => page === this.page) ?? rolled[0] ?? pages[0];
  }
}
