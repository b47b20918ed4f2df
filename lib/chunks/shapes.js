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
/** The same, and empty where the field is missing. */
function list(shape) {
	return listOf(shape).catch([]);
}
const texts = z.array(text).catch([]);
export { text as a, number as i, listOf as n, texts as o, maybe as r, list as t };
