// src/engines/errors.ts
/** An engine request failed. The message is ours alone; `describeError` adds what the vendor said. */
var EngineError = class extends Error {
	kind;
	details;
	constructor(kind, message, details = {}) {
		super(message);
		this.kind = kind;
		this.details = details;
	}
};
export { EngineError as t };
