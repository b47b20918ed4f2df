import { scoped } from '../async/cancel.ts'
import { GROUNDING_HOST } from '../quirks/sites.ts'
import { isWeb, parseUrl } from '../text/urls.ts'
import type { Reason } from '../types/reason.ts'
import { NetworkError, redirectOf, send } from './net/http.ts'
import type { Proxies } from './net/proxy.ts'
import { PAGE_HEADERS } from './visit.ts'

export interface Resolution {
  readonly target?: string
  /** Why Google's host could not be reached. */
  readonly failure?: Reason
}

export function isGroundingLink(text: string): boolean {
  const url = parseUrl(text)
  return isWeb(url) && url.hostname === GROUNDING_HOST
}

/** Where one of Gemini's links leads, from its `Location` header alone. The target is not opened. Never rejects. */
export async function resolveGrounding(
  link: string,
  proxies: Proxies,
  timeoutMs: number,
  parent: AbortSignal,
): Promise<Resolution> {
  const url = parseUrl(link)
  if (!url) return {}
  try {
    const target = await scoped(parent, timeoutMs, (signal) =>
      send({ url, headers: PAGE_HEADERS, proxies, allowHosts: [], signal }, async (response) =>
        redirectOf(response, url),
      ),
    )
    return isWeb(target) && target.hostname !== GROUNDING_HOST ? { target: target.href } : {}
  } catch (error) {
    return { failure: { code: 'grounding-failed', fault: error instanceof NetworkError ? error.fault : undefined } }
  }
}
