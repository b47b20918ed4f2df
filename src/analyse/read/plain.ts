import type { Steps } from '../../async/steps.ts'
import type { Block, Page } from '../../types/page.ts'
import { assemblePage, type TextReader } from './assemble.ts'
import { detached, inBlocks, MAX_BLOCKS, withoutStackedMarks } from './text.ts'

const BLANK_LINE = /\n[^\S\n]*\n/

/** Reads plain text, Markdown, JSON and the like. Blank lines part its blocks, and each keeps its own line breaks. */
export class PlainReader implements TextReader {
  readonly #blocks: Block[] = []
  #pending = ''
  isFull = false

  write(text: string): void {
    const paragraphs = (this.#pending + text).split(BLANK_LINE)
    const parts = paragraphs.flatMap(inBlocks)
    this.#pending = parts.pop() ?? ''
    for (const part of parts) this.#add(part)
  }

  finish(cut: boolean): Steps<Page> {
    this.#add(this.#pending)
    return assemblePage({ format: 'text', blocks: this.#blocks }, cut || this.isFull)
  }

  #add(written: string): void {
    const text = withoutStackedMarks(written.replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd())
    if (!text) return
    if (this.#blocks.length >= MAX_BLOCKS) this.isFull = true
    else this.#blocks.push({ kind: 'paragraph', text: detached(text), main: true })
  }
}
