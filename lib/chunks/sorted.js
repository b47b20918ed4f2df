// src/text/sorted.ts
/** How many items at the start of a sorted list pass a test, by binary search. */
function countWhile(sorted, passes) {
	let low = 0;
	let high = sorted.length;
	while (low < high) {
		const middle = low + high >>> 1;
		if (passes(sorted[middle])) low = middle + 1;
		else high = middle;
	}
	return low;
}
export { countWhile as t };
