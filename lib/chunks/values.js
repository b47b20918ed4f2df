// src/config/values.ts
/** A `!!js` expression in a file that we read. dsh would run it; we never do. */
var Script = class {
	source;
	constructor(source) {
		this.source = source;
	}
};
function isRecord(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Script);
}
function isBlank(value) {
	return value === void 0 || value === null || typeof value === "string" && !value.trim();
}
function valueAt(value, path) {
	let inner = value;
	for (const step of path) {
		if (typeof inner !== "object" || inner === null) return void 0;
		inner = inner[step];
	}
	return inner;
}
/** A copy with one value set. `undefined` deletes it, along with a group that this leaves empty. */
function withValue(fields, path, value) {
	const [name = "", ...rest] = path;
	const { [name]: old, ...others } = isRecord(fields) ? fields : {};
	const inner = rest.length > 0 ? withValue(old, rest, value) : value;
	return inner === void 0 || isRecord(inner) && Object.keys(inner).length === 0 ? others : {
		...isRecord(fields) && fields,
		[name]: inner
	};
}
function without(fields, names) {
	return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}
/** As dsh lays a settings section over a row: objects merge, and anything else replaces. */
function layered(under, over) {
	if (!isRecord(under) || !isRecord(over)) return over ?? under;
	const merged = Object.entries(over).map(([name, value]) => [name, layered(under[name], value)]);
	return {
		...under,
		...Object.fromEntries(merged)
	};
}
export { valueAt as a, layered as i, isBlank as n, withValue as o, isRecord as r, without as s, Script as t };
