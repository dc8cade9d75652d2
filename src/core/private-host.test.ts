import { expect, test } from 'vitest';
import { isPrivateHost } from './private-host.ts';

const hostOf = (host) => new URL(`http://${host}:51000/`).hostname;

test.each([
  ...['localhost', '127.0.0.1', '[::1]', '10.0.0.7', '172.16.0.1', '172.31.9.9', '192.168.1.20'],
  ...['169.254.3.4', '100.64.0.1', '[fd12:3456::1]', '[fe80::1]', 'Teacher-PC', 'macbook.local.'],
  ...['twofour.lan', 'maths.school.internal', 'pc.home.arpa'],
])('%s is private', (host) => expect(isPrivateHost(hostOf(host))).toBe(true));

test.each([
  ...['example.org', '10.example.org', 'local.example.org', '172.32.0.1', '100.128.0.1'],
  ...['192.0.2.1', '[2001:db8::1]'],
])('%s is not', (host) => expect(isPrivateHost(hostOf(host))).toBe(false));
