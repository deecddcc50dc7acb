import { z } from 'zod';
import { option, type Settings, wholeNumber } from './option.ts';

const MIN_TOKEN_LENGTH = 16;

/** Where a server listens. Each server has a port of its own by default. */
export function listenOptions(defaultPort: number): { host: z.ZodDefault<z.ZodString>; port: z.ZodDefault<z.ZodInt> } {
  return {
    host: option(z.string().min(1).default('127.0.0.1'), {
      help: 'the address to listen on',
      rule: 'an address or a host name',
      value: 'ADDRESS',
    }),
    port: wholeNumber('the port to listen on; 0 takes a free one', 0, 65_535, defaultPort),
  };
}

export const tokenOption = {
  token: option(
    z
      .string()
      .min(MIN_TOKEN_LENGTH)
      .regex(/^[!-~]+$/)
      .optional(),
    {
      help: 'what callers must send as a bearer token, or as the password in a browser; needed beyond loopback',
      rule: `at least ${MIN_TOKEN_LENGTH} ASCII characters, with no spaces`,
      value: 'TOKEN',
      secret: true,
    },
  ),
};

export type ServerSettings = Settings<ReturnType<typeof listenOptions>> & Settings<typeof tokenOption>;
