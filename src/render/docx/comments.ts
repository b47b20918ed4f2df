// A copy of a Word document with a comment at each problem. The XML is only added to, so all else stays as it was.
import { posix } from 'node:path'
import { escapeUTF8 } from 'entities/escape'
import JSZip from 'jszip'
import { readerLanguageOf } from '../../messages/reader-language.ts'
import { oneLine } from '../../text/sanitize.ts'
import type { Check } from '../../types/check.ts'
import { UsageError } from '../../types/errors.ts'
import { Anchors, type Point } from './anchors.ts'
import { type Note, notesOf } from './notes.ts'

const AUTHOR = 'verified-search'
const WORD_NAMESPACE = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main'
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const NO_COMMENTS = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<w:comments xmlns:w="${WORD_NAMESPACE}"/>`
const NO_RELATIONS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
const COMMENTS_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml'
const TEXT_TAG = '<w:t xml:space="preserve">'

/** XML to put between two runs, at a point inside one. */
interface Insertion extends Point {
  readonly xml: string
}

/** Adds an element to the end of an XML file's root, which may be empty. */
function withChild(xml: string, child: string): string {
  const closing = /<\/[\w:]+>\s*$/.exec(xml)
  if (closing) return xml.slice(0, closing.index) + child + closing[0]
  return xml.replace(
    /<([\w:]+)([^<>]*)\/>\s*$/,
    (_, name: string, rest: string) => `<${name}${rest}>${child}</${name}>`,
  )
}

/** The part that a file of relationships names for a kind of content. */
function targetIn(relations: string, kind: string, folder: string): string | undefined {
  const tag = relations.match(/<Relationship\b[^<>]*>/g)?.find((each) => new RegExp(`/${kind}["']`).test(each))
  const target = /\bTarget=["']([^"']*)/.exec(tag ?? '')?.[1]
  return target && posix.resolve('/', folder, target).slice(1)
}

async function textIn(zip: JSZip, name: string): Promise<string | undefined> {
  return zip.file(name)?.async('string')
}

/** The name of the part with the comments, which is entered in the package where there is none yet. */
async function commentsPartOf(zip: JSZip, main: string): Promise<string> {
  const { dir, base } = posix.parse(main)
  const relationsPart = posix.join(dir, '_rels', `${base}.rels`)
  const relations = (await textIn(zip, relationsPart)) ?? NO_RELATIONS
  const known = targetIn(relations, 'comments', dir)
  if (known) return known

  const name = posix.join(dir, 'comments.xml')
  const relation = `<Relationship Id="rIdVerifiedSearch" Type="${RELATION}/comments" Target="comments.xml"/>`
  const types = (await textIn(zip, '[Content_Types].xml')) ?? ''
  const type = `<Override PartName="/${name}" ContentType="${COMMENTS_TYPE}"/>`
  zip.file(relationsPart, withChild(relations, relation), { createFolders: false })
  if (!types.includes(`"/${name}"`)) zip.file('[Content_Types].xml', withChild(types, type))
  return name
}

function paragraphsOf({ lines }: Note): string {
  const paragraphs = lines.map((line, index) => {
    const text = escapeUTF8(oneLine(line).replace(/[\ufffe\uffff]/g, ''))
    return `<w:p><w:r>${index === 0 ? '<w:rPr><w:b/></w:rPr>' : ''}${TEXT_TAG}${text}</w:t></w:r></w:p>`
  })
  return paragraphs.join('')
}

/** Divides each run at its insertions. Both halves keep the run's properties, and their spaces. */
function withInsertions(xml: string, insertions: readonly Insertion[]): string {
  const pieces: string[] = []
  let copied = 0
  for (const { element, offset, xml: inserted } of insertions.toSorted((a, b) => a.offset - b.offset)) {
    if (copied <= element.tagStart) {
      pieces.push(xml.slice(copied, element.tagStart), TEXT_TAG)
      copied = element.start
    }
    pieces.push(xml.slice(copied, offset), '</w:t></w:r>', inserted, '<w:r>', element.properties, TEXT_TAG)
    copied = offset
  }
  return pieces.join('') + xml.slice(copied)
}

/** `bytes` is the Word document that `check` is of. Gives the copy, and how many comments were added to it. */
export async function commentedCopy(
  bytes: Uint8Array,
  check: Check,
  now: Date,
): Promise<{ readonly copy: Uint8Array; readonly count: number }> {
  const markdown = check.document.text ?? ''
  const notes = notesOf(check, readerLanguageOf([markdown]))
  if (notes.length === 0) return { copy: bytes, count: 0 }

  const zip = await JSZip.loadAsync(bytes)
  const main = targetIn((await textIn(zip, '_rels/.rels')) ?? '', 'officeDocument', '') ?? 'word/document.xml'
  const xml = (await textIn(zip, main)) ?? ''
  const anchors = new Anchors(xml, markdown)
  const { fallback } = anchors
  if (!fallback) throw new UsageError('Comments cannot be added to this document. Save it again with Word.')
  const commentsPart = await commentsPartOf(zip, main)
  const earlier = (await textIn(zip, commentsPart)) ?? NO_COMMENTS

  // Word wants the ids of comments, bookmarks and tracked changes to differ.
  let id = 0
  for (const [, used] of (xml + earlier).matchAll(/\bw:id=["'](\d{1,9})["']/g)) id = Math.max(id, Number(used))
  const date = now.toISOString().replace(/\.\d+/, '')
  const comments: string[] = []
  const insertions: Insertion[] = []
  for (const note of notes) {
    const anchor = anchors.find(note.at)
    // Word shows no comment in a text box, and other programs none in a footnote. Such a one quotes its words.
    const lines = anchor ? note.lines : [...note.lines, `“${markdown.slice(note.at.start, note.at.end)}”`]
    const paragraphs = paragraphsOf({ ...note, lines })
    // The document may be the copy of an earlier run.
    if (earlier.includes(paragraphs)) continue
    id += 1
    const { start, end } = anchor ?? fallback
    comments.push(
      `<w:comment w:id="${id}" w:author="${AUTHOR}" w:date="${date}" w:initials="VS">${paragraphs}</w:comment>`,
    )
    insertions.push({ ...start, xml: `<w:commentRangeStart w:id="${id}"/>` })
    insertions.push({ ...end, xml: `<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>` })
  }
  zip.file(main, withInsertions(xml, insertions), { createFolders: false })
  zip.file(commentsPart, withChild(earlier, comments.join('')), { createFolders: false })
  return { copy: await zip.generateAsync({ type: 'uint8array', compression: 'DEFLATE' }), count: comments.length }
}
