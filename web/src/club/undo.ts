import type { ClubFile } from '../store/club.svelte';
import { notify } from '../ui/notices.svelte';

/** Changes some of the club's files, says so, and offers to put them back. */
export function undoably(
  files: ClubFile<unknown> | ClubFile<unknown>[],
  text: string,
  change: () => void,
): void {
  const before = [files].flat().map((file) => ({ file, draft: file.draft }));
  change();
  const run = () => before.forEach(({ file, draft }) => (file.draft = draft));
  notify({ text, topic: 'club', action: { label: 'Undo', run } });
}
