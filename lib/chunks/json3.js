// src/text/json.ts
/** The value, or nothing for a text that is not JSON. */
function parseJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
export { parseJson as t };
