import type { Component } from 'svelte';
import type { GameId } from '../fields/keys';
import type { GameProps } from '../tonight';
import Joust from './Joust.svelte';
import Pit from './Pit.svelte';
import Retinue from './Retinue.svelte';
import Tilt from './Tilt.svelte';
import Village from './Village.svelte';

export const gameForms: Record<GameId, Component<GameProps>> = {
  joust: Joust,
  tilt: Tilt,
  village: Village,
  retinue: Retinue,
  pit: Pit,
};
