/** Bad input or usage, which the user can mend. The command exits with status 2 and prints no stack. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Compares by name, because an error loses its class when it crosses a thread. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}
