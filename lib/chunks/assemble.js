import { t as inTurn } from "./turns.js";
// src/async/steps.ts
/** Like `items.map(work)`, with a pause after every `batch` items. */
function* mapInSteps(items, work, batch = 1) {
	const results = [];
	for (const item of items) {
		results.push(work(item, results.length));
		if (results.length % batch === 0) yield;
	}
	return results;
}
/** Lets the event loop turn between the steps. `since` is as for `inTurn`. */
async function runInTurns(steps, since = performance.now()) {
	const iterator = steps[Symbol.iterator]();
	function runOneTurn() {
		const end = performance.now() + 6;
		let step = iterator.next();
		while (!step.done && performance.now() < end) step = iterator.next();
		return step;
	}
	let step = await inTurn(runOneTurn, since);
	while (!step.done) step = await inTurn(runOneTurn, since);
	return step.value;
}
// src/analyse/read/assemble.ts
/** Accents in the wrong encoding spoil a few letters in a hundred. Another script in the wrong encoding spoils most. */
const GARBLED_SHARE = .1;
function* undecodedShare(blocks) {
	let chars = 0;
	let undecoded = 0;
	for (const { text } of blocks) {
		chars += text.length;
		if (!text.includes("�")) continue;
		undecoded += text.length - text.replaceAll("�", "").length;
		yield;
	}
	return undecoded / (chars || 1);
}
/** Makes a page of what a reader found: says whether it is complete, and leaves out names that did not decode. */
function* assemblePage(found, cut) {
	const { titles = [], blocks } = found;
	const share = yield* undecodedShare(blocks);
	const isGarbled = share > GARBLED_SHARE;
	const isReadable = (text) => isGarbled ? /^[ -~]*$/.test(text) : !text.includes("�");
	const readable = (text) => text && isReadable(text) ? text : void 0;
	let flaw;
	if (isGarbled) flaw = "garbled";
	else if (cut) flaw = "cut";
	else if (share > 0 || !titles.every(isReadable)) flaw = "partly-decoded";
	return {
		scripted: false,
		password: false,
		marks: /* @__PURE__ */ new Set(),
		...found,
		titles: [...new Set(titles.filter(readable))],
		siteName: readable(found.siteName),
		description: readable(found.description),
		complete: !flaw,
		flaw
	};
}
export { mapInSteps as n, runInTurns as r, assemblePage as t };
