import { z } from "zod";
// src/engines/shapes.ts
const text = z.string().optional().catch(void 0);
const number = z.number().optional().catch(void 0);
function maybe(shape) {
	return z.object(shape).optional().catch(void 0);
}
/** An array whose unreadable items are left out. Use it for the one field without which a body is not this protocol's. */
function listOf(shape) {
	return z.array(maybe(shape)).transform((items) => items.filter((item) => item !== void 0));
}
function list(shape) {
	return listOf(shape).catch([]);
}
const texts = z.array(text).catch([]);
/** Leaves out the entries that have no URL. */
function citations(entries) {
	return entries.flatMap((entry) => entry?.url?.trim() ? [{
		...entry,
		url: entry.url.trim()
	}] : []);
}
export { number as a, maybe as i, list as n, text as o, listOf as r, texts as s, citations as t };
