/** What each game's pages give, in a line. */
export const pitches: Record<string, string> = {
  joust: 'Knights on pigs: cards of ploys, a draw and the exact odds.',
  tilt: 'A joust of three dice, with a sheet for each knight.',
  village: 'A new village every time, with its loot hidden in it.',
  retinue: 'Legal, matched retinues under their own banners.',
  pit: 'Gladiators’ hex charts, and an arena at true size.',
};
