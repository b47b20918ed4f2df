import { t as EngineError } from "./errors3.js";
// src/engines/index-reply.ts
/** An index gives results and no answer. Its reply is itself the proof that a search ran. */
function indexDraft(results) {
	if (results.length > 0 && !results.some(({ url }) => url?.trim())) throw new EngineError({ code: "no-pages" });
	return {
		listed: results,
		proof: "index reply"
	};
}
export { indexDraft as t };
