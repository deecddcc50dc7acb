import type { Cell, Table } from '@convene/core';
import { type Booking, HINDRANCES } from '@convene/recommend';
import { VENUE_COLUMNS } from './venue-cells.ts';

function noteOn({ members, absent }: Booking, isUnseen: boolean): string | null {
  const notes = [
    absent > 0 && `${members - absent} of ${members} members are free on this day`,
    isUnseen && 'Nobody has checked in here on this weekday',
  ];
  return notes.filter(Boolean).join('. ') || null;
}

/** A row for each venue of each group, or else one that says why it has none. */
export function bookingTable(names: readonly string[], bookings: readonly Booking[]): Table {
  function* rows(): Generator<Cell[]> {
    for (const [index, booking] of bookings.entries()) {
      const { time, venues, hindrance } = booking;
      if (hindrance) yield [names[index], time, null, null, null, null, null, HINDRANCES[hindrance], null, null];
      for (const [at, { spot, score, reason, journeyKm, isUnseen }] of venues.entries()) {
        const note = noteOn(booking, isUnseen);
        yield [names[index], time, at + 1, spot.id, score, spot.name, spot.path, note, reason, journeyKm];
      }
    }
  }
  return {
    columns: [
      { name: 'group', type: 'text' },
      { name: 'day', type: 'text' },
      { name: 'rank', type: 'integer' },
      { name: 'venue', type: 'text' },
      { name: 'score', type: 'number' },
      ...VENUE_COLUMNS,
      { name: 'note', type: 'text' },
      { name: 'reason', type: 'text' },
      { name: 'journey_km', type: 'integer' },
    ],
    rows: { [Symbol.iterator]: rows },
  };
}
