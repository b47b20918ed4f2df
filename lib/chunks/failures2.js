import { r as SPECS } from "./specs.js";
import { a as secretsOf, t as quotable } from "./redact.js";
// src/search/failures.ts
/** A failure that is safe to show and to store, with what its remedy needs to know of the engine. */
function failureOf(facts, engine) {
	const hadNoKey = facts.code === "key-refused" && secretsOf(engine).length === 0;
	return {
		...facts,
		...hadNoKey && { code: "key-wanted" },
		said: quotable(facts.said, secretsOf(engine)),
		logId: quotable(facts.logId, secretsOf(engine)),
		engine: engine.id,
		keyName: engine.keyName,
		isModel: SPECS[engine.spec].kind === "model",
		...engine.spec === "cpa-messages" && { lacks: "protocol" },
		...engine.isDefault && { lacks: "form" }
	};
}
export { failureOf as t };
