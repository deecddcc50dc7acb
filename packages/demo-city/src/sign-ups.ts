// Sign-up answers for a dinner. They are written round tables of six, so that the usual rules can seat everyone.
import { type Cell, Random, sequence } from '@convene/core';
import { pick, pickPopular, pickWeighted } from './chance.ts';
import { INTERESTS, LANGUAGES, SLOTS } from './vocabulary.ts';

interface Guest {
  readonly language: string;
  readonly friends: readonly number[];
}

export const SIGN_UP_COLUMNS = ['age', 'gender', 'host', 'languages', 'slots', 'interests'];

const SEATS = 6;
const SWAPS_TRIED = 50;
const YOUNGEST = 21;
const AGE_BANDS = 40;
const AGE_SPAN = 10;
/** The odds of a table with 0, 1, 2 … women. None is the only one. */
const WOMEN_ODDS = [1, 0, 3, 4, 3];
const FURTHER_LANGUAGE = 0.4;
const FURTHER_SLOT = 0.35;

/** Tables of strangers, as far as the city has enough of them. Most have one mother tongue. */
function plantTables(guests: readonly Guest[], random: Random): Int32Array[] {
  const tongue = (guest: number): number => LANGUAGES.indexOf(guests[guest].language);
  const seats = random.shuffle(sequence(guests.length)).sort((a, b) => tongue(a) - tongue(b));
  const tableAt = (seat: number): Int32Array => seats.subarray(seat - (seat % SEATS), seat - (seat % SEATS) + SEATS);
  const hasFriend = (seat: number): boolean =>
    tableAt(seat).some(
      (mate) => guests[mate].friends.includes(seats[seat]) || guests[seats[seat]].friends.includes(mate),
    );
  const swap = (seat: number, other: number): void => {
    [seats[seat], seats[other]] = [seats[other], seats[seat]];
  };
  for (let seat = 0; seat < seats.length; seat++) {
    for (let tries = 0; tries < SWAPS_TRIED && hasFriend(seat); tries++) {
      const other = random.below(seats.length);
      swap(seat, other);
      if (hasFriend(seat) || hasFriend(other)) swap(seat, other);
    }
  }
  return Array.from({ length: Math.ceil(seats.length / SEATS) }, (_, table) => tableAt(SEATS * table));
}

/** Each guest's cells under `SIGN_UP_COLUMNS`. It draws on a chance of its own, and so changes no other table. */
export function signUps(guests: readonly Guest[], seed: number): Cell[][] {
  const random = Random.for(seed, 'sign-ups');
  const tagsAmong = (all: readonly string[], own: readonly string[]): string =>
    all.filter((tag) => own.includes(tag)).join(';');
  const answers = new Array<Cell[]>(guests.length);
  for (const table of plantTables(guests, random)) {
    const youngest = YOUNGEST + Math.floor(AGE_BANDS * random.fraction() ** 2);
    const women = pickWeighted(WOMEN_ODDS, random);
    const host = random.below(table.length);
    const slot = pickPopular(SLOTS, random);
    for (const [seat, guest] of table.entries()) {
      const languages = [guests[guest].language, guests[table[0]].language];
      if (random.fraction() < FURTHER_LANGUAGE) languages.push(pickPopular(LANGUAGES, random));
      const slots = [slot, ...SLOTS.filter(() => random.fraction() < FURTHER_SLOT)];
      const interests = [pickPopular(INTERESTS, random), pickPopular(INTERESTS, random), pick(INTERESTS, random)];
      answers[guest] = [
        String(youngest + random.below(AGE_SPAN + 1)),
        seat < women ? 'woman' : 'man',
        seat === host ? 'yes' : 'no',
        tagsAmong(LANGUAGES, languages),
        tagsAmong(SLOTS, slots),
        tagsAmong(INTERESTS, interests),
      ];
    }
  }
  return answers;
}
