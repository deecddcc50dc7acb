import { Ints, Shorts } from './arrays';

/** Adds a member's row of costs to a group's sums. */
export function addRow(sums: Ints, row: Shorts, stride: i32): void {
  for (let user = 0; user < stride; user += 4) sums.setFour(user, i32x4.add(sums.four(user), row.fourWidened(user)));
}

/** Updates two groups' sums after the member with row `leaving` went from the first to the second, and `joining` back. */
export function exchangeRows(first: Ints, second: Ints, leaving: Shorts, joining: Shorts, stride: i32): void {
  for (let user = 0; user < stride; user += 8) {
    const low = i32x4.sub(joining.fourWidened(user), leaving.fourWidened(user));
    const high = i32x4.sub(joining.fourWidened(user + 4), leaving.fourWidened(user + 4));
    first.setFour(user, i32x4.add(first.four(user), low));
    first.setFour(user + 4, i32x4.add(first.four(user + 4), high));
    second.setFour(user, i32x4.sub(second.four(user), low));
    second.setFour(user + 4, i32x4.sub(second.four(user + 4), high));
  }
}
