/** Rows from lines of text, with the header first. Cells are split at commas. */
export function rowsOf(text) {
  const [header, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(','));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

/** Four in their thirties and four around fifty, with a host for each four. Cai left two answers blank. */
export const GUESTS = rowsOf(`
  user,age,host,languages,interests
  ann,31,yes,en;es,jazz;chess
  bob,35,no,en,chess
  cai,,no,en,
  hal,33,no,en,jazz;chess
  dov,52,yes,de;en,sailing;jazz
  eli,48,no,de,sailing
  fay,55,no,,baking
  ivy,50,no,de,chess`);

/** A table of groups, from the members of each by its name. */
export function planOf(members) {
  return Object.entries(members).flatMap(([group, users]) => users.split(' ').map((user) => ({ group, user })));
}
