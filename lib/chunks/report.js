// src/types/report.ts
/** Every page of a search that got a verdict. */
function allSourcesOf({ sources, unlisted = [], dropped }) {
	return [
		...sources,
		...unlisted,
		...dropped
	];
}
export { allSourcesOf as t };
