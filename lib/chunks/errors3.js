import { t as FAILURE_KINDS } from "./failure.js";
// src/engines/errors.ts
/** A request to an engine failed. The vendor's words in `facts` are as they came, and may repeat the key. */
var EngineError = class extends Error {
	facts;
	constructor(facts) {
		super(facts.code);
		this.facts = facts;
	}
	get kind() {
		return FAILURE_KINDS[this.facts.code];
	}
};
export { EngineError as t };
