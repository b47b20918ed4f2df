// src/quirks/phrase.ts
/** Tables spell the apostrophe one way. */
function withPlainApostrophes(text) {
	return text.replaceAll("’", "'");
}
/** One pattern for a whole table, without the flags of its rows. */
function anyOf(table) {
	return new RegExp(table.map(({ pattern }) => pattern.source).join("|"));
}
function hasPhrase(text, table) {
	const plain = withPlainApostrophes(text);
	return table.some(({ pattern }) => pattern.test(plain));
}
/** What is left of a text when every phrase of the table is taken out, in the table's order. */
function withoutPhrases(text, table) {
	let rest = withPlainApostrophes(text);
	for (const { pattern } of table) if (pattern.test(rest)) rest = rest.replace(new RegExp(pattern, `${pattern.flags}g`), " ");
	return rest;
}
export { hasPhrase as n, withoutPhrases as r, anyOf as t };
