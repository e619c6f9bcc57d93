import type { Component } from 'svelte';

/** A screen is given the steps of its address that follow its own name. */
export type Screen = Component<{ path: string[] }>;

interface Entry {
  load: () => Promise<{ default: Screen | Component }>;
  /** The tab that it stands under. */
  tab?: string;
}

/** Every screen but the home page, by the first step of its address. */
export const screens = new Map<string, Entry>([
  ['nights', { load: () => import('../library/Library.svelte'), tab: 'nights' }],
  ['night', { load: () => import('../night/NightScreen.svelte'), tab: 'nights' }],
  ['seasons', { load: () => import('../seasons/Seasons.svelte'), tab: 'seasons' }],
  ['season', { load: () => import('../seasons/SeasonScreen.svelte'), tab: 'seasons' }],
  ['odds', { load: () => import('../odds/Odds.svelte'), tab: 'odds' }],
  ['club', { load: () => import('../club/Club.svelte'), tab: 'club' }],
  ['reprint', { load: () => import('../preview/ReprintScreen.svelte') }],
]);

export const linkScreen: Entry = { load: () => import('../night/OpenLink.svelte') };

export const tabs = [
  { screen: 'nights', label: 'Nights' },
  { screen: 'seasons', label: 'Seasons' },
  { screen: 'odds', label: 'Odds' },
  { screen: 'club', label: 'Club' },
];
