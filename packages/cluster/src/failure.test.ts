import { InputError } from '@convene/core';
import { expect, it } from 'vitest';
import { describeFailure } from './failure.ts';

it('takes coordinates out of a message, with a decimal point or a comma', () => {
  expect(describeFailure(new InputError('The first row is 7, 40.7128, -74.006, 52,520008 and 13.405.'))).toEqual({
    cause: 'input',
    message: 'The first row is 7, …, …, … and ….',
  });
});

it('leaves addresses, counts and shares as they are', () => {
  const message = 'Redis at 192.168.100.200:6379 lost 1,200 rows, 2.5% of all, after 0.25 s.';
  expect(describeFailure(new Error(message))).toEqual({ cause: 'other', message });
});
