// src/check/json.ts
/** The released JSON of `verify --json`, `verify_citations` and the library's `verify`. A search's report starts from it. */
function jsonOf({ links, sentences, warnings }) {
	return {
		sources: links.map(({ source }) => source),
		sentences: sentences.map(({ claim }) => claim),
		warnings
	};
}
export { jsonOf as t };
