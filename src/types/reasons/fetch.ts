import type { NetworkFault, Refusal } from './network.ts'

/** Why a page was not fetched or read whole. */
export type FetchReason =
  | { readonly code: 'redirect-refused'; readonly refusal: Refusal }
  | { readonly code: 'too-many-redirects'; readonly limit: number }
  | { readonly code: 'timeout'; readonly ms: number }
  /** It was not asked for, since its site let other requests run out of time. */
  | { readonly code: 'host-silent' }
  | { readonly code: 'unreadable' }
  | { readonly code: 'page-cut' }
  | { readonly code: 'not-decoded' }
  | { readonly code: 'pdf-scanned' }
  | { readonly code: 'pdf-locked' }
  | { readonly code: 'pdf-broken' }
  | { readonly code: 'pdf-too-large'; readonly limitMiB: number }
  | { readonly code: 'pdf-timeout' }
  /** One of Gemini's links could not be resolved. Without a fault, time ran out. */
  | { readonly code: 'grounding-failed'; readonly fault?: NetworkFault }
