import { describe, expect, it } from 'vitest';
import { createServer, listen, OPEN_ROUTE } from './index.ts';

const token = 'sixteen:characters';

function serve(settings) {
  const server = createServer(settings);
  server.get('/healthz', OPEN_ROUTE, async () => 'ok');
  server.get('/private', async () => 'secret');
  server.post('/change', async () => 'changed');
  return async (method, url, headers = {}) => (await server.inject({ method, url, headers })).statusCode;
}

describe('on loopback with no token', () => {
  const status = serve({ host: '127.0.0.1' });

  it.each(['localhost:80', '127.0.0.1:9000', '[::1]:9000', 'LOCALHOST'])('answers as %s', async (host) => {
    expect(await status('GET', '/private', { host })).toBe(200);
  });

  it.each(['other.test', '127.0.0.1.other.test', 'localhost.other.test:80', '['])('refuses %s', async (host) => {
    expect(await status('GET', '/private', { host })).toBe(403);
  });

  it.each([
    [{}, 200],
    [{ origin: 'http://localhost:9000' }, 200],
    [{ 'sec-fetch-site': 'same-origin' }, 200],
    [{ origin: 'http://localhost:9001' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
  ])('answers a change sent with %j by %i', async (headers, expected) => {
    expect(await status('POST', '/change', { host: 'localhost:9000', ...headers })).toBe(expected);
  });
});

describe('on another address', () => {
  const status = serve({ host: '0.0.0.0', token });
  const basic = (pair) => ({ authorization: `Basic ${Buffer.from(pair).toString('base64')}` });

  it('refuses to serve a guarded route with no token', () => {
    expect(() => serve({ host: '0.0.0.0' })).toThrow(/needs a token/);
  });

  it('leaves open routes open, under any name', async () => {
    expect(await status('GET', '/healthz', { host: 'coordinator:9470' })).toBe(200);
  });

  it('asks for the token everywhere else', async () => {
    expect(await status('GET', '/private')).toBe(401);
    expect(await status('GET', '/unknown')).toBe(401);
    expect(await status('GET', '/private', { authorization: 'Bearer wrong' })).toBe(401);
    expect(await status('GET', '/private', basic(`${token}:wrong`))).toBe(401);
  });

  it('takes the token from a program and from a browser', async () => {
    expect(await status('GET', '/private', { authorization: `Bearer ${token}` })).toBe(200);
    expect(await status('GET', '/private', basic(`anyone:${token}`))).toBe(200);
  });

  it('refuses another origin even when the browser remembers the token', async () => {
    expect(await status('POST', '/change', { ...basic(`:${token}`), origin: 'http://other.test' })).toBe(403);
  });
});

it('takes a free port, and names the option when a port is taken', async () => {
  const host = '127.0.0.1';
  const first = createServer({ host });
  const { port } = new URL(await listen(first, { host, port: 0 }));
  await expect(listen(createServer({ host }), { host, port: Number(port) })).rejects.toThrow(/EADDRINUSE.*--port/);
  await first.close();
});
