import type { Block } from '../../../types/page.ts'

export interface PdfJob {
  readonly bytes: Uint8Array
  /** When to stop early, by `Date.now()`. */
  readonly skimUntil: number
  /** The folder with Adobe's character maps. */
  readonly cMapFolder: string
}

/** The worker sends each page as it is read, so that what it has read by the deadline still counts. */
export type PdfMessage =
  | { readonly kind: 'page'; readonly blocks: readonly Block[]; readonly titles: readonly string[] }
  | { readonly kind: 'end'; readonly ending: PdfEnding }

export type PdfEnding = 'whole' | 'cut' | 'skimmed' | 'partly-scanned' | 'scanned' | 'unmapped' | 'locked' | 'broken'
