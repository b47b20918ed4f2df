import { n as mapPaced } from "./pace.js";
import { deserialize, serialize } from "node:v8";
// src/analyse/parcels.ts
const ITEMS_PER_PARCEL = 250;
function pack({ text, format, pages, pastLimit, ...lists }) {
	const parcels = [];
	for (const [name, items] of Object.entries(lists)) for (let start = 0; start < items.length; start += ITEMS_PER_PARCEL) parcels.push([name, serialize(items.slice(start, start + ITEMS_PER_PARCEL))]);
	return {
		text,
		format,
		pages,
		pastLimit,
		parcels
	};
}
async function unpack({ parcels, ...whole }) {
	const lists = {
		citations: [],
		sentences: [],
		withoutLinks: [],
		withoutEntries: [],
		warnings: []
	};
	await mapPaced(parcels, ([name, parcel]) => lists[name].push(...deserialize(parcel)));
	return {
		...whole,
		...lists
	};
}
export { unpack as n, pack as t };
