// src/types/limits.ts
const MAX_QUERY_CHARS = 4e3;
const MAX_TEXT_BYTES = 10485760;
/** A Word document may hold large pictures, which are never unpacked. */
const MAX_DOCX_BYTES = 104857600;
/** Of a longer sentence only this much is judged, and it is never `supported`. */
const MAX_STATEMENT_CHARS = 1200;
export { MAX_TEXT_BYTES as i, MAX_QUERY_CHARS as n, MAX_STATEMENT_CHARS as r, MAX_DOCX_BYTES as t };
