/** A tournament or a campaign. */
export type { KeptFile as Season } from './kept-file';
