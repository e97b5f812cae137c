import { chatFetch } from './chat-fetch.js';

const AZURE_HOST = /\.(azure\.(com|us|cn)|microsoft\.com)$/;
/** How the portal's "Target URI" for a deployment ends. */
const TARGET_PATH = /\/openai\/(deployments\/.*|(v1\/)?(responses|chat\/completions)\/?)$/;

/** The SDK's settings for a `--base-url` as the Azure portal shows it: a resource's endpoint, or a target URI. */
export function azureSettings(baseUrl: string | undefined): { baseURL?: string; fetch: typeof fetch } {
  if (baseUrl === undefined) return { fetch: chatFetch };
  const { origin, hostname, pathname } = new URL(baseUrl);
  const isAzure = AZURE_HOST.test(hostname);
  if (isAzure && pathname === '/') return { baseURL: `${origin}/openai/v1`, fetch: chatFetch };
  if (pathname === '/') return { baseURL: baseUrl, fetch: gatewayFetch(origin) };
  // A gateway may well serve /openai/deployments/NAME as its base, so only a whole target URI is rewritten there.
  const isTarget = TARGET_PATH.test(pathname) && (isAzure || /\/(responses|completions)\/?$/.test(pathname));
  return { baseURL: isTarget ? origin + pathname.replace(TARGET_PATH, '/openai/v1') : baseUrl, fetch: chatFetch };
}

/** Any other bare host is a gateway that serves the API at its root, or a resource under a name of the user's own. */
function gatewayFetch(origin: string): typeof fetch {
  let isResource = false;
  return async (input, init) => {
    if (!isResource) {
      const response = await chatFetch(input, init);
      if (response.status !== 404) return response;
      await response.body?.cancel();
    }
    const response = await chatFetch(`${origin}/openai/v1/chat/completions`, init);
    isResource ||= response.ok;
    return response;
  };
}
