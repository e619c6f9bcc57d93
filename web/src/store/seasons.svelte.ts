import { Shelf } from './shelf';

/** Every tournament and campaign in this browser. */
export const seasons = new Shelf('season');
