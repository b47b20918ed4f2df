// src/types/limits.ts
const MAX_QUERY_CHARS = 4e3;
const MAX_TEXT_BYTES = 10485760;
/** A Word document or a PDF may hold large pictures, which are never unpacked. */
const MAX_DOCX_BYTES = 104857600;
/** Of a longer sentence only this much is judged, and it is never `supported`. */
const MAX_STATEMENT_CHARS = 1200;
/** Of a longer document, the other sentences are only counted. */
const MAX_SENTENCES = 2e4;
/** The model judge reads this many sentences of a document, in some 80 requests. The rest keep the text judge's verdict. */
const MAX_MODEL_SENTENCES = 2e3;
/** All of the model judge's requests for a reply or a search share this time. */
const REPLY_JUDGE_MS = 25e3;
export { MAX_STATEMENT_CHARS as a, MAX_SENTENCES as i, MAX_MODEL_SENTENCES as n, MAX_TEXT_BYTES as o, MAX_QUERY_CHARS as r, REPLY_JUDGE_MS as s, MAX_DOCX_BYTES as t };
