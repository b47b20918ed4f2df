// src/check/json.ts
function judgedTextOf({ sentences, totals, judge }) {
	return {
		sentences: sentences.map(({ claim }) => claim),
		withoutSource: totals.withoutSource,
		...judge && { judge }
	};
}
/** The released JSON of `verify --json`, `verify_citations` and the library's `verify`. */
function jsonOf(check) {
	return {
		sources: check.links.map(({ source }) => source),
		...judgedTextOf(check),
		warnings: check.warnings
	};
}
export { judgedTextOf as n, jsonOf as t };
