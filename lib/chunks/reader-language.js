// src/messages/reader-language.ts
/** The start of each text is enough to tell its language. */
const SAMPLE_CHARS = 5e3;
/** The language for whoever reads these texts: Chinese where its characters outnumber the words in Latin letters. */
function readerLanguageOf(texts) {
	const sample = texts.map((text) => text.replace(/https?:\/\/[!-~]+/g, "").slice(0, SAMPLE_CHARS)).join(" ");
	const count = (pattern) => sample.match(pattern)?.length ?? 0;
	const han = count(/\p{sc=Han}/gu);
	const isJapanese = 4 * count(/\p{sc=Hiragana}/gu) > han;
	return han > count(/\p{sc=Latin}+/gu) && !isJapanese ? "zh" : "en";
}
export { readerLanguageOf as t };
