import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { RequestError } from './request-error.js';

const COOKIE = 'casewright_token';

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(host);
}

export const SECURE_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // CodeMirror and React set styles inline. No script is ever inline.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:'],
    frameAncestors: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
  },
  xFrameOptions: 'DENY',
  // These need HTTPS, which the server does not speak.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Lets no other web page drive the server, and, where there is a token, nobody who lacks it. */
export function guard(token: string | undefined): MiddlewareHandler {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  const isToken = (given: string | undefined): boolean =>
    token !== undefined && given !== undefined && timingSafeEqual(digest(given), digest(token));
  return async (context, next) => {
    const { req } = context;
    const host = req.header('host') ?? '';
    // A page that points its own name at this machine gets past the browser, but still sends that name.
    if (token === undefined && !isLoopback(host.replace(/:\d+$/, ''))) {
      throw new RequestError(403, 'the Host header must be localhost or 127.0.0.1');
    }
    const origin = req.header('origin');
    const isForeign = origin !== undefined && origin.replace(/^https?:\/\//, '') !== host;
    const isSentByOtherSite =
      req.path.startsWith('/api/') && /^(cross|same)-site$/.test(req.header('sec-fetch-site') ?? '');
    if (isForeign || isSentByOtherSite) throw new RequestError(403, 'requests from other web pages are refused');

    if (token !== undefined) {
      if (req.path === '/' && isToken(req.query('token'))) {
        setCookie(context, COOKIE, token, { httpOnly: true, sameSite: 'Lax' });
        return context.redirect('/');
      }
      if (!isToken(req.header('authorization')?.replace(/^Bearer /i, '')) && !isToken(getCookie(context, COOKIE))) {
        throw new RequestError(
          401,
          'this server needs its token; open /?token=TOKEN, or send "Authorization: Bearer TOKEN"',
        );
      }
    }
    return next();
  };
}
