import { sequence } from '@convene/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linkedAreas } from './reach-areas.ts';

it('links the same areas as a flood over all pairs', () => {
  const point = fc.tuple(fc.nat(30), fc.nat(30), fc.nat(3));
  fc.assert(
    fc.property(fc.array(point, { maxLength: 60, size: 'max' }), fc.integer({ min: 1, max: 60 }), (points, limit) => {
      const isNear = (a, b) => points[a].reduce((sum, value, axis) => sum + (value - points[b][axis]) ** 2, 0) <= limit;
      const left = new Set(points.keys());
      const expected = [];
      for (const first of left) {
        const area = [first];
        left.delete(first);
        for (const user of area)
          for (const other of left) if (isNear(user, other) && left.delete(other)) area.push(other);
        expected.push(area.sort((a, b) => a - b));
      }
      const areas = linkedAreas(Float64Array.from(points.flat()), sequence(points.length), limit);
      expect(areas.map((area) => [...area])).toEqual(expected);
    }),
  );
});
