/** Why a page was not looked at, or what was learnt of it elsewhere. */
export type CheckReason =
  | {
      readonly code:
        'verification-off' | 'out-of-time' | 'stopped' | 'analysis-failed' | 'not-from-search' | 'filtered-domain'
    }
  | { readonly code: 'page-limit'; readonly limit: number }
  | { readonly code: 'doi-unregistered' | 'registry-title-matches' | 'registry-other-title' }
