import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  return host === 'localhost' || LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

/** A hostile page can point its own name at 127.0.0.1, but the browser still sends that name as the Host. */
export function namesLoopback({ host = '' }: IncomingHttpHeaders): boolean {
  const hostname = URL.parse(`http://${host}`)?.hostname ?? '';
  return isLoopback(hostname.replace(/^\[(.*)\]$/, '$1'));
}

/** Programs send neither header. Browsers send `Sec-Fetch-Site` only to loopback and HTTPS, and else `Origin`. */
export function comesFromAnotherOrigin(headers: IncomingHttpHeaders): boolean {
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  return headers.origin !== undefined && URL.parse(headers.origin)?.host !== headers.host;
}

/** Takes a bearer token, or the password of a browser's sign-in box under any user name. */
export function carriesToken({ authorization = '' }: IncomingHttpHeaders, token: string): boolean {
  const [scheme, value = ''] = authorization.split(/ +/);
  const isBasic = scheme.toLowerCase() === 'basic';
  if (!isBasic && scheme.toLowerCase() !== 'bearer') return false;
  const offered = isBasic
    ? Buffer.from(value, 'base64')
        .toString()
        .replace(/^[^:]*:/, '')
    : value;
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(offered), digest(token));
}
