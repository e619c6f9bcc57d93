import { go, href } from '../ui/router.svelte';

let opened = $state.raw<File>();

/** The PDF to print again. It is not stored, since its owner has it. */
export const reprint = {
  get file(): File | undefined {
    return opened;
  },
};

export function openReprint(file: File): void {
  opened = file;
  go(href(['reprint']));
}
