import type { Network } from '@convene/core';

/** Each user's free days as a mask: those stated, or else those with a check-in. */
export function freeDays({ userIds, checkins, roster }: Network): Uint8Array {
  const masks = roster?.freeDays.slice() ?? new Uint8Array(userIds.length);
  for (let user = 0; user < userIds.length; user++) {
    if (masks[user] !== 0) continue;
    for (let row = checkins.start[user]; row < checkins.start[user + 1]; row++) {
      if (checkins.weekday[row] >= 0) masks[user] |= 1 << checkins.weekday[row];
    }
  }
  return masks;
}
