const drawings = import.meta.glob<string>('./art/*.svg', { eager: true, import: 'default' });

/** The address of a game's drawing, as on a pack's first page. */
export const emblemOf = (game: string): string | undefined => drawings[`./art/${game}.svg`];
