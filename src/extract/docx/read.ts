import { Readable } from 'node:stream'
import JSZip from 'jszip'
import mammoth from 'mammoth'
import { readUpTo } from '../../async/read-up-to.ts'
import type { Document } from '../../types/document.ts'
import { UsageError } from '../../types/errors.ts'
import { MAX_TEXT_BYTES } from '../../types/limits.ts'
import { fieldMark } from './fields.ts'
import { asShown, PartRewriter } from './shown.ts'
import { readHtmlDocument } from '../html/read.ts'

/** The parts that hold text, styles and link targets. Pictures and fonts are never unpacked. */
const TEXT_PART = /^(\[Content_Types\]\.xml|_rels\/\.rels|word\/(_rels\/)?[^/]+\.(xml|rels))$/
const PROSE_PART = /^word\/(document\d*|footnotes|endnotes)\.xml$/
/** mammoth needs about 1 kB of memory for each XML element. Word writes some 500 for a page. */
const MAX_XML_ELEMENTS = 250_000
const SIMPLE_FIELD_TAG = /<w:fldSimple\b([^<>]*)>|<\/w:fldSimple>/g
/** What mammoth leaves in a link's address where its field has switches, as in `HYPERLINK "url" \l "part"`. */
const FIELD_SWITCHES = /"\s+\\[a-z].*/s
const ANCHOR_SWITCH = /"\s+\\l\s+"([^"]*)/
/** A link's opening tag, and the end of the link before it where only style tags stand between them. */
const LINK_AFTER_LINK = /(<\/a>(?:<\/?(?:strong|em|s)>){0,6})?(<a href="[^"]*">)/g
const PARAGRAPH_START = /<li\b[^<>]*>(<p>)?|<(p|h[1-6])\b/g

const tooLarge = (limit: string): UsageError =>
  new UsageError(`The Word document unpacks to over ${limit}. Split it and check each part.`)

/** Unpacks one part, and stops at `maxBytes`: the size that a zip file declares may be a lie. */
async function unpack(part: JSZip.JSZipObject, maxBytes: number): Promise<Buffer> {
  // JSZip's stream is of an old kind, which cannot be iterated.
  const { bytes, isTooLarge } = await readUpTo(new Readable().wrap(part.nodeStream()), maxBytes)
  if (isTooLarge) throw tooLarge('10 MiB of XML')
  return bytes
}

/** mammoth drops a field in its short form, text and all, so each is rewritten in the long form. */
function withLongFields(xml: string): string {
  return xml.replace(SIMPLE_FIELD_TAG, (_, attributes?: string) => {
    if (attributes === undefined) return fieldMark('end')
    if (attributes.endsWith('/')) return ''
    const instruction = /\bw:instr=(["'])(.*?)\1/s.exec(attributes)?.[2] ?? ''
    return `${fieldMark('begin')}<w:r><w:instrText>${instruction}</w:instrText></w:r>${fieldMark('separate')}`
  })
}

/** A copy of the file with its text parts alone, each checked against the limits. */
async function textParts(bytes: Buffer): Promise<Buffer> {
  const parts = (await JSZip.loadAsync(bytes)).file(TEXT_PART)
  if (!parts.some(({ name }) => name.startsWith('word/'))) {
    throw new UsageError('The input is a zip archive, but no Word document. Save it as .docx, HTML or Markdown.')
  }
  const texts = new Map<string, string>()
  let bytesLeft = MAX_TEXT_BYTES
  let elementsLeft = MAX_XML_ELEMENTS
  for (const part of parts) {
    const unpacked = await unpack(part, bytesLeft)
    const xml = withLongFields(unpacked.toString())
    bytesLeft -= unpacked.length
    elementsLeft -= xml.match(/<(?!\/)/g)?.length ?? 0
    if (elementsLeft < 0) throw tooLarge(`${MAX_XML_ELEMENTS} XML elements`)
    texts.set(part.name, xml)
  }
  const rewriter = new PartRewriter(texts.get('word/numbering.xml'), texts.get('word/styles.xml'))
  const copy = new JSZip()
  for (const [name, xml] of texts) copy.file(name, PROSE_PART.test(name) ? rewriter.rewrite(xml) : xml)
  return copy.generateAsync({ type: 'nodebuffer' })
}

/** Takes a field's switches out of each link's address. */
function withPlainAddresses(html: string): string {
  return html.replace(/(?<=<a href=")[^"]*/g, (escaped) => {
    const href = escaped.replaceAll('&quot;', '"')
    const anchor = ANCHOR_SWITCH.exec(href)?.[1]
    const address = href.replace(FIELD_SWITCHES, '') + (anchor ? `#${anchor}` : '')
    return address.replaceAll('"', '&quot;')
  })
}

/** mammoth splits a field's link where its words change in style. The parts are joined again, without the style. */
function withLinksJoined(html: string): string {
  let lastTag = ''
  return html.replace(LINK_AFTER_LINK, (found: string, closing: string | undefined, tag: string) => {
    const continues = closing !== undefined && tag === lastTag
    lastTag = tag
    return continues ? '' : found
  })
}

async function toHtml(bytes: Buffer): Promise<string> {
  try {
    const { value } = await mammoth.convertToHtml(
      { buffer: await textParts(bytes) },
      {
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
        styleMap: ["p[style-name='Title'] => h1:fresh"],
      },
    )
    return value
  } catch (error) {
    if (error instanceof UsageError) throw error
    throw new UsageError('The input is a damaged zip archive or Word document. Open it and save it again.')
  }
}

/** Reads a Word document with its footnotes, endnotes and hyperlinks. Its paragraphs count as lines. */
export async function readDocx(bytes: Buffer): Promise<Document> {
  const html = withLinksJoined(withPlainAddresses(asShown(await toHtml(bytes))))
  return readHtmlDocument(html.replace(PARAGRAPH_START, '\n$&').trimStart())
}
