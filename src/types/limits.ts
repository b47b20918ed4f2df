export const MAX_QUERY_CHARS = 4000
export const MAX_SOURCES = 50
export const MAX_PAGES = 100
export const MAX_TEXT_BYTES = 10 * 1024 * 1024
/** A Word document may hold large pictures, which are never unpacked. */
export const MAX_DOCX_BYTES = 100 * 1024 * 1024
/** Of a longer sentence only this much is judged, and it is never `supported`. */
export const MAX_STATEMENT_CHARS = 1200
