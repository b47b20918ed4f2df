// src/analyse/read/size.ts
/** A page's titles and other metadata, and the response around it. */
const PAGE_OVERHEAD_BYTES = 16384;
/** A block's object and the header of its string. */
const BLOCK_OVERHEAD_BYTES = 128;
/** Up to two bytes for a character, and as much again for the indexes that judging keeps while the page lives. */
const BYTES_PER_CHAR = 4;
/** About how much memory it takes to keep a page, for caches that are bounded in bytes. */
function pageBytes(page) {
	let bytes = PAGE_OVERHEAD_BYTES;
	for (const block of page?.blocks ?? []) bytes += BLOCK_OVERHEAD_BYTES + BYTES_PER_CHAR * block.text.length;
	return bytes;
}
export { pageBytes as t };
