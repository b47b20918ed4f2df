import { setImmediate } from "node:timers/promises";
// src/async/pace.ts
/** Well under the 50 ms that a host may notice, with room for a garbage collection. */
const MAX_BUSY_MS = 8;
/** When our loops first ran in this turn of the event loop. */
let busySince;
/** Lets the event loop turn, if our loops have held it for long enough. */
function pause() {
	if (busySince !== void 0) return performance.now() - busySince > MAX_BUSY_MS ? takeTurn() : void 0;
	busySince = performance.now();
	setImmediate().then(() => busySince = void 0);
}
/** For a step that many callers may reach at once, as when twenty replies arrive. They then take it one by one. */
function takeTurn() {
	return setImmediate().then(pause);
}
/** Like `items.map(convert)`, with pauses. */
async function mapPaced(items, convert) {
	const results = [];
	for (const [index, item] of items.entries()) {
		await pause();
		results.push(convert(item, index));
	}
	return results;
}
/** Works on up to `atOnce` items at a time, with pauses. It starts no further one once the signal has fired. */
async function forEachPaced(items, atOnce, signal, work) {
	const rest = items.values();
	async function takeItems() {
		for (const item of rest) {
			if (signal.aborted) return;
			await work(item);
			await pause();
		}
	}
	const failures = [];
	const takers = await mapPaced(items.slice(0, atOnce), () => takeItems().catch((error) => failures.push(error)));
	await Promise.all(takers);
	if (failures.length > 0) throw failures[0];
}
export { mapPaced as n, takeTurn as r, forEachPaced as t };
