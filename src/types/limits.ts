export const MAX_QUERY_CHARS = 4000
export const MAX_SOURCES = 50
export const MAX_PAGES = 100
export const MAX_TEXT_BYTES = 10 * 1024 * 1024
/** A Word document or a PDF may hold large pictures, which are never unpacked. */
export const MAX_DOCX_BYTES = 100 * 1024 * 1024
export const MAX_PDF_PAGES = 300
/** Of a longer sentence only this much is judged, and it is never `supported`. */
export const MAX_STATEMENT_CHARS = 1200
/** Of a longer document, the other sentences are only counted. */
export const MAX_SENTENCES = 20_000
/** The model judge reads this many sentences of a document, in some 80 requests. The rest keep the text judge's verdict. */
export const MAX_MODEL_SENTENCES = 2000
/** All of the model judge's requests for a reply or a search share this time. */
export const REPLY_JUDGE_MS = 25_000
