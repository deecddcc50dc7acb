import { listAt } from '@convene/core';
import type { City } from '../city/city.ts';

/** The people who may be suggested to one user: those who take part, less the user and the user's friends. */
export class Strangers {
  /** For each person, the latest user to whom they were known, plus 1. */
  private readonly knownTo: Int32Array;
  private mark = 0;

  constructor(private readonly city: City) {
    this.knownTo = new Int32Array(city.friends.start.length);
  }

  to(user: number): void {
    this.mark = user + 1;
    this.knownTo[user] = this.mark;
    for (const friend of listAt(this.city.friends, user)) this.knownTo[friend] = this.mark;
  }

  has(person: number): boolean {
    return person < this.city.userCount && this.city.takesPart[person] === 1 && this.knownTo[person] !== this.mark;
  }
}
