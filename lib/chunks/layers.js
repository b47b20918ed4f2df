import { t as addressOf } from "./keys.js";
import { c as ROW_IDS, n as parseRow } from "./rows.js";
import { i as layered, r as isRecord } from "./values.js";
// src/config/layers.ts
function layerRow(row, patched, saved) {
	const merged = layered(patched, saved);
	if (row === "web-search-verified" || !isRecord(saved)) return merged;
	const addressIn = (config) => addressOf(parseRow(row, config).config);
	return addressIn(patched) !== addressIn({}) && addressIn(merged) !== addressIn(patched) ? layered(patched, {
		apiKey: "",
		...saved
	}) : merged;
}
/** The rows as they take effect. */
function rowsOf({ patched, saved }) {
	const loaded = ROW_IDS.filter((row) => row in patched);
	return Object.fromEntries(loaded.map((row) => [row, layerRow(row, patched[row], saved[row])]));
}
export { rowsOf as t };
