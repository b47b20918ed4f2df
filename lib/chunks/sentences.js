import { a as wordSet } from "./words.js";
// src/text/sentences.ts
/** A line break, or a run of stops with the closing quotes, brackets and footnote marks that belong to it. */
const POSSIBLE_END = /\n|([.!?。！？।؟]{1,20})(?:["'”’)）」』》】*_]|\[\d{1,3}\]){0,20}/g;
/** These stops need no space after them, and no abbreviation ends in one. */
const FULL_WIDTH_STOP = /[。！？]/;
const HAN = /\p{sc=Han}/u;
/** The spaces after a stop, and the word or the character that follows them. */
const WHAT_FOLLOWS = /(\s*)["'“‘(]?(\p{L}{1,20}\.?|\S?)/uy;
/** No abbreviation or list number is longer than this. */
const LOOK_BEHIND_CHARS = 16;
const LAST_WORD = /[\p{L}\d.]*$/u;
const LIST_NUMBER = /(^|\n)[ \t]*\d{1,3}(\.\d{1,2})*$/;
/** Abbreviations that always have more of the sentence after them, as in "Dr. Okafor". */
const NEVER_LAST = wordSet("Mr Mrs Ms Dr Prof Sen Rep Gov Gen Lt Col Sgt Capt Rev Hon Pres Mt Ft Messrs vs v cf e.g i.e E.g viz approx incl");
/** Abbreviations only where a number follows, as in "No. 5" or "Jan. 3". In lower case. */
const BEFORE_A_NUMBER = wordSet("no nos fig figs eq vol p pp ch sec art ref tab ver ca c est rs jan feb mar apr jun jul aug sep sept oct nov dec");
/** Abbreviations that may stand inside a sentence or at its end. In lower case. */
const SOMETIMES_LAST = wordSet("inc ltd co corp bros jr sr st ave blvd dept univ etc al ed eds calif fla");
/** "J" or "U.S" or "Ph.D" or "p.m", without the last dot. */
const INITIALS = /^(\p{Lu}|(\p{L}{1,2}\.)+\p{L})$/u;
/** Words that are capitalised only at the start of a sentence. They settle whether an abbreviation ended one. */
const OPENING_WORDS = wordSet("The A An This That These Those It Its He She They We I You His Her Their Our There In On At For By With From As After Before But And However Meanwhile If When While Although Since Some Many Most Both Each According Yet So");
/** Whether the dot at `dotAt` belongs to an abbreviation or a list number, and the sentence goes on with `nextWord`. */
function isInnerDot(text, dotAt, nextWord) {
	const from = Math.max(0, dotAt - LOOK_BEHIND_CHARS);
	const before = text.slice(from, dotAt);
	const word = LAST_WORD.exec(before)?.[0] ?? "";
	if (NEVER_LAST.has(word) || LIST_NUMBER.test(before)) return true;
	if (BEFORE_A_NUMBER.has(word.toLowerCase()) && /^\d/.test(nextWord)) return true;
	return (SOMETIMES_LAST.has(word.toLowerCase()) || INITIALS.test(word)) && !OPENING_WORDS.has(nextWord);
}
function endsSentence(text, found) {
	const [whole, stops] = found;
	if (stops === void 0) return true;
	WHAT_FOLLOWS.lastIndex = found.index + whole.length;
	const [, spaces = "", nextWord = ""] = WHAT_FOLLOWS.exec(text) ?? [];
	if (/^[,;，、；]/.test(nextWord)) return false;
	if (FULL_WIDTH_STOP.test(stops)) return !whole.endsWith("》");
	if (!spaces) return HAN.test(text.charAt(found.index - 1)) && HAN.test(nextWord.charAt(0));
	if (/^\p{Ll}+\.?$/u.test(nextWord)) return false;
	return whole !== "." || !isInnerDot(text, found.index, nextWord);
}
/** Where each sentence of English or Chinese text stands, without the spaces around it. A line break ends one too. */
function* sentenceRanges(text) {
	let start = 0;
	for (const found of text.matchAll(POSSIBLE_END)) {
		if (!endsSentence(text, found)) continue;
		const end = found.index + found[0].length;
		const range = trimmedRange(text, {
			start,
			end
		});
		if (range) yield range;
		start = end;
	}
	const last = trimmedRange(text, {
		start,
		end: text.length
	});
	if (last) yield last;
}
/** The range without the white space at its ends, or nothing where it holds no more than that. */
function trimmedRange(text, { start, end }) {
	const fromFirst = text.slice(start, end).trimStart();
	if (!fromFirst) return void 0;
	const first = end - fromFirst.length;
	return {
		start: first,
		end: first + fromFirst.trimEnd().length
	};
}
function sentences(text) {
	return Array.from(sentenceRanges(text), ({ start, end }) => text.slice(start, end));
}
export { sentences as n, trimmedRange as r, sentenceRanges as t };
