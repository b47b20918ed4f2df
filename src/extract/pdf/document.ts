import type { Document } from '../../types/document.ts'
import { readHtmlDocument } from '../html/read.ts'
import type { PdfText } from './read.ts'

/** A PDF's text as a document. Its lines are its paragraphs, and each knows its page. */
export function readPdfDocument({ html, pages, otherReadings, warnings }: PdfText): Document {
  const document = readHtmlDocument(html)
  const citations = document.citations.map((citation) => {
    const other = otherReadings.get(citation.url)
    return other ? { ...citation, altUrls: [other, ...(citation.altUrls ?? [])] } : citation
  })
  return { ...document, format: 'pdf', pages, citations, warnings }
}
