import { r as SPECS } from "./specs.js";
import { t as escapeMarkup } from "./escape.js";
import { i as secretsOf, r as redactError } from "./redact.js";
import { a as phrase, i as oneLine } from "./sanitize.js";
// src/search/failures.ts
const QUOTED_CHARS = 200;
/** Keys are hidden before the text is cut, so that no part of one is left at the cut. */
const REDACTED_CHARS = 4e3;
/** A vendor's words as one short line that holds no key, markup or closing quotation mark. */
function quotable(text, engine) {
	if (!text) return void 0;
	const keyless = redactError(oneLine(text.slice(0, REDACTED_CHARS)), secretsOf(engine));
	return phrase(escapeMarkup(keyless).replaceAll("\"", "'"), QUOTED_CHARS);
}
/** A failure that is safe to show and to store, with what its remedy needs to know of the engine. */
function failureOf(facts, engine) {
	const hadNoKey = facts.code === "key-refused" && secretsOf(engine).length === 0;
	return {
		...facts,
		...hadNoKey && { code: "key-wanted" },
		said: quotable(facts.said, engine),
		logId: quotable(facts.logId, engine),
		engine: engine.id,
		keyName: engine.keyName,
		isModel: SPECS[engine.spec].kind === "model"
	};
}
export { failureOf as t };
