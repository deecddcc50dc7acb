import { z } from 'zod';
import { option, wholeNumber } from './option.ts';
import { seedOption } from './run-options.ts';

export const demoOptions = {
  population: wholeNumber('how many users the city has', 2, 1_000_000, 1200),
  folder: option(z.string().min(1).default('convene-demo'), {
    help: 'where the files go',
    rule: 'a folder name',
    value: 'FOLDER',
    path: true,
  }),
  ...seedOption,
};
