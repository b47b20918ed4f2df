import { stripInvisible } from '../../text/sanitize.ts'
import type { Block, Page } from '../../types/page.ts'
import { UNDECODED } from './text.ts'

type Found = Pick<Page, 'format' | 'blocks'> & Partial<Omit<Page, 'complete' | 'flaw'>>

/** Accents in the wrong encoding spoil a few letters in a hundred. Another script in the wrong encoding spoils most. */
const GARBLED_SHARE = 0.1

function undecodedShare(blocks: readonly Block[]): number {
  let chars = 0
  let undecoded = 0
  for (const { text } of blocks) {
    chars += text.length
    if (!text.includes(UNDECODED)) continue
    undecoded += text.length - text.replaceAll(UNDECODED, '').length
  }
  return undecoded / (chars || 1)
}

function visibleBlocks(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    const text = stripInvisible(block.text)
    if (text === block.text) return block
    return text.trim() ? { ...block, text } : []
  })
}

/**
 * Makes a page of what a reader found. Every format passes here, so this is where characters that can hide an
 * instruction are removed. It says whether the page is complete, and leaves out names that did not decode.
 */
export function assemblePage(found: Found, cut: boolean): Page {
  const { titles = [] } = found
  const blocks = visibleBlocks(found.blocks)
  const share = undecodedShare(blocks)
  const isGarbled = share > GARBLED_SHARE
  // Bytes in another encoding can form valid characters by chance, so only ASCII is trusted on a garbled page.
  const isReadable = (text: string): boolean => (isGarbled ? /^[ -~]*$/.test(text) : !text.includes(UNDECODED))
  const readable = (text: string | undefined): string | undefined =>
    (text && isReadable(text) && stripInvisible(text)) || undefined

  let flaw: Page['flaw']
  if (isGarbled) flaw = 'garbled'
  else if (cut) flaw = 'cut'
  else if (share > 0 || !titles.every(isReadable)) flaw = 'partly-decoded'

  return {
    scripted: false,
    password: false,
    marks: new Set(),
    ...found,
    blocks,
    titles: [...new Set(titles.flatMap((title) => readable(title) ?? []))],
    siteName: readable(found.siteName),
    description: readable(found.description),
    complete: !flaw,
    flaw,
  }
}
