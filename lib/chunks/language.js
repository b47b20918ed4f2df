// src/dsh/conversation/language.ts
const byHost = /* @__PURE__ */ new WeakMap();
function entryOf({ host }) {
	const entry = byHost.get(host) ?? { current: "en" };
	byHost.set(host, entry);
	return entry;
}
/** The language of the web page that was used last. English where there is none. */
function languageOf(row) {
	return entryOf(row).current;
}
function setLanguage(row, language) {
	const entry = entryOf(row);
	if (entry.current === language) return;
	entry.current = language;
	entry.onChange?.();
}
/** There is one listener, which the next call replaces. */
function onLanguageChange(row, listener) {
	entryOf(row).onChange = listener;
}
export { onLanguageChange as n, setLanguage as r, languageOf as t };
