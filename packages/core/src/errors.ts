/** Bad input or usage, which the user can mend. The command exits with status 2 and prints no stack. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Whether a write failed because a disk, a quota or a limit on the size of files was reached. */
export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG'].includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Compares by name, because an error loses its class when it crosses a thread. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}
