import type { Steps } from '../../async/steps.ts'
import type { Block, Page } from '../../types/page.ts'
import { UNDECODED } from './text.ts'

/** Reads one format of text as it arrives. */
export interface TextReader {
  /** It has as much text as a page may have, so more would be wasted. */
  readonly isFull: boolean
  write(text: string): void
  /** `cut`: the text stopped before its end. */
  finish(cut: boolean): Steps<Page>
}

type Found = Pick<Page, 'format' | 'blocks'> & Partial<Omit<Page, 'complete' | 'flaw'>>

/** Accents in the wrong encoding spoil a few letters in a hundred. Another script in the wrong encoding spoils most. */
const GARBLED_SHARE = 0.1

function* undecodedShare(blocks: readonly Block[]): Steps<number> {
  let chars = 0
  let undecoded = 0
  for (const { text } of blocks) {
    chars += text.length
    if (!text.includes(UNDECODED)) continue
    undecoded += text.length - text.replaceAll(UNDECODED, '').length
    yield
  }
  return undecoded / (chars || 1)
}

/** Makes a page of what a reader found: says whether it is complete, and leaves out names that did not decode. */
export function* assemblePage(found: Found, cut: boolean): Steps<Page> {
  const { titles = [], blocks } = found
  const share = yield* undecodedShare(blocks)
  const isGarbled = share > GARBLED_SHARE
  // Bytes in another encoding can form valid characters by chance, so only ASCII is trusted on a garbled page.
  const isReadable = (text: string): boolean => (isGarbled ? /^[ -~]*$/.test(text) : !text.includes(UNDECODED))
  const readable = (text: string | undefined): string | undefined => (text && isReadable(text) ? text : undefined)

  let flaw: Page['flaw']
  if (isGarbled) flaw = 'garbled'
  else if (cut) flaw = 'cut'
  else if (share > 0 || !titles.every(isReadable)) flaw = 'partly-decoded'

  return {
    scripted: false,
    password: false,
    marks: new Set(),
    ...found,
    titles: [...new Set(titles.filter(readable))],
    siteName: readable(found.siteName),
    description: readable(found.description),
    complete: !flaw,
    flaw,
  }
}
