import { Shelf } from './shelf';

/** Every retinue in this browser. */
export const retinues = new Shelf('retinue');
