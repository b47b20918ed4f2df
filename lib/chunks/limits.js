// src/search/errors.ts
/** The call itself is wrong: its query, a flag or a setting. Nothing was sent. */
var UsageError = class extends Error {};
/** No engine gave a draft. The message stands alone, since an agent sees nothing else. */
var SearchError = class extends Error {
	failures;
	constructor(failures, notices) {
		const lines = [...Map.groupBy(failures, ({ engine }) => engine)].map(([engine, own]) => {
			return `${engine}: ${[...Map.groupBy(own, ({ cause }) => cause)].map(([cause, same]) => same.length > 1 ? `${cause} (${same.length} attempts)` : cause).join("; then ")}. ${[...new Set(own.map(({ remedy }) => remedy))].join(" ")}`;
		});
		super([
			"Web search failed.",
			...lines,
			...notices.map(({ message }) => message)
		].join("\n"));
		this.failures = failures;
	}
	get lacksKeys() {
		return this.failures.length > 0 && this.failures.every(({ kind }) => kind === "missing-key");
	}
};
// src/search/limits.ts
const MAX_QUERY_CHARS = 4e3;
const MAX_TEXT_BYTES = 10485760;
export { UsageError as i, MAX_TEXT_BYTES as n, SearchError as r, MAX_QUERY_CHARS as t };
