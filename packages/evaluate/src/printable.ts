/** A name from the data, without the control characters that would steer a terminal or forge a line. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}
