// src/types/limits.ts
const MAX_QUERY_CHARS = 4e3;
const MAX_TEXT_BYTES = 10485760;
/** Of a longer sentence only this much is judged, and it is never `supported`. */
const MAX_STATEMENT_CHARS = 1200;
export { MAX_STATEMENT_CHARS as n, MAX_TEXT_BYTES as r, MAX_QUERY_CHARS as t };
