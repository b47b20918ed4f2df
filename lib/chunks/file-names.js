import { extname } from "node:path";
// src/text/file-names.ts
/** The endings of the files whose citations can be checked. */
const DOCUMENT_EXTENSIONS = "md markdown mdx txt html htm xhtml docx pdf json jsonl ndjson".split(" ");
function extensionOf(file) {
	return extname(file).slice(1).toLowerCase();
}
export { extensionOf as n, DOCUMENT_EXTENSIONS as t };
