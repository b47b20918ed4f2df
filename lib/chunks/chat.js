// src/types/chat.ts
/** A count that no server gave stays absent. */
function sumOfTokens(counts) {
	const sums = ["inputTokens", "outputTokens"].flatMap((name) => {
		const given = counts.flatMap((each) => each[name] ?? []);
		return given.length > 0 ? [[name, given.reduce((sum, count) => sum + count)]] : [];
	});
	return Object.fromEntries(sums);
}
/** Its `failure` holds no key. */
var JudgeError = class extends Error {
	failure;
	constructor(failure) {
		super(failure.code);
		this.failure = failure;
	}
};
function sumOfUsage(usages) {
	const all = usages.filter((usage) => usage !== void 0);
	return all[0] && {
		...all[0],
		requests: all.reduce((sum, { requests }) => sum + requests, 0),
		...sumOfTokens(all)
	};
}
export { sumOfTokens as n, sumOfUsage as r, JudgeError as t };
