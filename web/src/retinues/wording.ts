import type { RetinueRole } from '../engine/types';

export const POSTS: Record<RetinueRole, string> = {
  leader: 'Leader',
  'standard-bearer': 'Standard-bearer',
};
