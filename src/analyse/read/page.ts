import { decodeBuffer } from 'encoding-sniffer'
import type { Page } from '../../types/page.ts'
import { pageFromHtml } from './html/reader.ts'
import { pageFromText } from './plain.ts'

/** Some legacy pages declare their encoding this far in. */
const DECLARATION_BYTES = 8192

/** A downloaded body that holds text. */
export interface TextBody {
  readonly bytes: Uint8Array
  readonly url: string
  readonly isHtml: boolean
  /** As the response's header names it. */
  readonly charset?: string
  /** The bytes stop before the body's end. */
  readonly cut?: boolean
}

/** Gives nothing for the few encodings that browsers refuse too, such as `iso-2022-kr`. */
export function readText({ bytes, url, isHtml, charset, cut }: TextBody): Page | undefined {
  let text: string
  try {
    const options = { maxBytes: DECLARATION_BYTES, defaultEncoding: 'utf-8', transportLayerEncodingLabel: charset }
    text = decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options)
  } catch {
    return undefined
  }
  return isHtml ? pageFromHtml(text, url, cut) : pageFromText(text.replace(/\r\n?/g, '\n'), cut)
}
