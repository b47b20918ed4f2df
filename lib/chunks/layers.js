import { a as ROW_IDS } from "./schemas.js";
import { i as layered } from "./values.js";
// src/config/layers.ts
/** The rows as dsh merges them. Engines are not read from this, since each has one owner. */
function rowsOf({ patched, saved }) {
	const loaded = ROW_IDS.filter((row) => row in patched);
	return Object.fromEntries(loaded.map((row) => [row, layered(patched[row], saved[row])]));
}
export { rowsOf as t };
