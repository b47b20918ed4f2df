// src/text/figures-numerals.ts
/** Numbers as English and Chinese write them: patterns that find one, and functions that give its value. */
const ONES = "zero one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(" ");
const WORD_VALUES = new Map([
	...[...ONES, ...TEENS].map((word, index) => [word, index]),
	...TENS.map((word, index) => [word, 20 + 10 * index]),
	["a", 1],
	["half", .5]
]);
const ENGLISH_SCALES = /* @__PURE__ */ new Map([
	["dozen", 12],
	["hundred", 100],
	["thousand", 1e3],
	["million", 1e6],
	["billion", 1e9],
	["trillion", 0xe8d4a51000]
]);
const anyOf = (words) => `(?:${[...words].join("|")})\\b`;
const SCALE_WORD = anyOf(ENGLISH_SCALES.keys());
const BELOW_HUNDRED = `(?:${anyOf(TENS)}(?:[- ]${anyOf(ONES)})?|${anyOf([...TEENS, ...ONES])})`;
const ENGLISH_NUMERAL = `\\b${`(?:${BELOW_HUNDRED}|(?:half )?a(?= ${SCALE_WORD}))`}(?:[- ]${SCALE_WORD}(?: (?:and )?${BELOW_HUNDRED})?){0,6}`;
/** Thousands are separated by commas or thin spaces, also as TeX writes them. In India the higher groups have two digits: 12,50,000. */
const GROUPED_DIGITS = String.raw`(?:\d{1,3}(?:(?:[,\u2009\u202f]|\{,\}|\\,)\d{3}){1,6}|\d{1,2}(?:,\d\d){1,4},\d{3})(?!\d)`;
const DIGITS = String.raw`(?:${GROUPED_DIGITS}|\d+|(?<=^|[ ($])(?=\.\d))(?:\.\d+)?`;
const HAN_DIGITS = "零一二三四五六七八九";
const HAN_DIGIT = "[一二两三四五六七八九]";
/** Largest first. */
const HAN_SCALES = /* @__PURE__ */ new Map([
	["亿", 1e8],
	["万", 1e4],
	["千", 1e3],
	["百", 100],
	["十", 10]
]);
/** 千 also begins the units 千米, 千克 and 千瓦, and 百 begins 百分点. */
const HAN_SCALE = "(?:[十万亿]|百(?!分)|千(?![米克瓦卡]))";
/** 1.2万, 3000多万, 1亿2000万. */
const DIGITS_WITH_HAN_SCALE = `${DIGITS} ?[多余]?(?!十)${HAN_SCALE}{1,3}(?:\\d{1,4}${HAN_SCALE}{1,2}){0,2}`;
/** 十二, 一百二十万, 三点五亿. */
const HAN_NUMERAL = `(?:${HAN_DIGIT}|十${HAN_DIGIT}?|零(?=点))(?:[多余]?${HAN_SCALE}(?:零?${HAN_DIGIT}|零十)?){0,8}(?:点[${HAN_DIGITS}]{1,6}[万亿]{0,2})?`;
function readDigits(text) {
	const decimals = text.split(".")[1]?.length ?? 0;
	return {
		value: Number(text.replace(/[^\d.]/g, "")),
		step: 10 ** -decimals
	};
}
function readEnglishNumeral(text) {
	let total = 0;
	let group = 0;
	let step = 1;
	for (const word of text.toLowerCase().replace("half a", "half").split(/[- ]/)) {
		const scale = ENGLISH_SCALES.get(word);
		step = scale ?? 1;
		if (scale === void 0) group += WORD_VALUES.get(word) ?? 0;
		else if (scale < 1e3) group *= scale;
		else {
			total += group * scale;
			group = 0;
		}
	}
	return {
		value: total + group,
		step
	};
}
/** Reads Chinese numerals, digits, or a mix of both, by parting them at their largest scale. */
function readHanNumeral(text) {
	const numeral = text.replace(/[多余 ]/g, "").replaceAll("两", "二");
	const [whole = "", decimals] = numeral.split("点");
	if (decimals !== void 0 && !/[万亿]/.test(decimals)) {
		const fraction = readDigits(`0.${inDigits(decimals)}`);
		return {
			value: readHanNumeral(whole).value + fraction.value,
			step: fraction.step
		};
	}
	for (const [character, scale] of HAN_SCALES) {
		const at = numeral.lastIndexOf(character);
		if (at < 0) continue;
		const high = at === 0 ? {
			value: 1,
			step: 1
		} : readHanNumeral(numeral.slice(0, at));
		const rest = numeral.slice(at + 1);
		if (!rest) return {
			value: high.value * scale,
			step: high.step * scale
		};
		const restScale = rest.length === 1 ? scale / 10 : 1;
		const low = readHanNumeral(rest.replace(/^零/, ""));
		return {
			value: high.value * scale + low.value * restScale,
			step: low.step * restScale
		};
	}
	return readDigits(inDigits(numeral));
}
function inDigits(text) {
	return text.replaceAll("〇", "0").replace(/[零一二三四五六七八九]/g, (digit) => String(HAN_DIGITS.indexOf(digit)));
}
// src/text/figures-dates.ts
const MONTH_NAMES = "January February March April May June July August September October November December".split(" ");
const SHORT_NAMES = [...MONTH_NAMES.map((name) => name.slice(0, 3)), "Sept"];
/** Lower-case "may" and "march" are verbs. */
const MONTH = `\\b(?<month>${[...MONTH_NAMES, ...SHORT_NAMES].flatMap((name) => [name, name.toUpperCase()]).join("|")})\\b`;
const DAY_NUMBER = String.raw`(?:3[01]|[12]\d|0?[1-9])`;
const DAY = String.raw`(?<day>${DAY_NUMBER})(?:st|nd|rd|th)?\b(?![,.:]\d(?!\d{3})|%)`;
const YEAR = String.raw`(?<year>1\d{3}|20\d\d)(?!\d)`;
const NUMERIC_MONTH = "(?<month>1[0-2]|0?[1-9])";
const NO_DIGIT_BEFORE = String.raw`(?<!\d|\d[.,])`;
const HAN_YEAR = String.raw`(?<year>[12]\d{3}|[一二][〇零一二三四五六七八九]{3}) ?年`;
const HAN_MONTH = "(?<month>1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九]) ?月份?";
const HAN_DAY = `(?<day>${DAY_NUMBER}|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九]) ?[日号]`;
/** Where two forms overlap, the earlier row wins. */
const DATE_FORMS = [
	{
		pattern: `${NO_DIGIT_BEFORE}${YEAR} ?[-/.] ?${NUMERIC_MONTH} ?[-/.] ?(?<day>${DAY_NUMBER})(?!\\d)`,
		example: "2021-05-03"
	},
	{
		pattern: `${NO_DIGIT_BEFORE}(?<day>${DAY_NUMBER})\\.${NUMERIC_MONTH}\\.${YEAR}`,
		example: "3.5.2021"
	},
	{
		pattern: `${NO_DIGIT_BEFORE}(?<month>${DAY_NUMBER})[-/.](?<day>${DAY_NUMBER})[-/.]${YEAR}`,
		example: "5/3/2021",
		eitherOrder: true
	},
	{
		pattern: `${MONTH}\\.? ${DAY},? ?${YEAR}`,
		example: "May 3rd, 2021"
	},
	{
		pattern: `${NO_DIGIT_BEFORE}\\b${DAY}(?: of |\\.? |-)${MONTH}(?:\\.?,?[ -]${YEAR})?`,
		example: "3 May 2021"
	},
	{
		pattern: `${MONTH}\\.?(?:,| of)? ${YEAR}`,
		example: "May 2021"
	},
	{
		pattern: `${MONTH}\\.? (?:the )?${DAY}`,
		example: "May 3"
	},
	{
		pattern: `\\b(?<month>(?!May)(?:${MONTH_NAMES.join("|")})|(?<=(?:\\b[a-z]+|,) |[–-])May(?! [A-Z]))\\b`,
		example: "in May"
	},
	{
		pattern: `${NO_DIGIT_BEFORE}(?:${HAN_YEAR} ?)?${HAN_MONTH}(?: ?${HAN_DAY})?`,
		example: "2021年5月3日"
	},
	{
		pattern: String.raw`\b(?<year>1\d\d0|20\d0)(?:['’]?s\b|年代)`,
		example: "1920s",
		decade: true
	},
	{
		pattern: String.raw`(?<century>\d\d)世纪(?<year>\d0)年代`,
		example: "20世纪20年代",
		decade: true
	},
	{
		pattern: "(?<year>[一二][〇零一二三四五六七八九]{3})年",
		example: "二〇二一年"
	}
];
const FORMS = DATE_FORMS.map((form) => ({
	...form,
	regex: new RegExp(form.pattern, "g")
}));
const FORMS_IN_ANY_CASE = DATE_FORMS.map((form) => ({
	...form,
	regex: new RegExp(form.pattern, "gi")
}));
/** Every form holds one of these, and most sentences hold none. */
const DATE_HINT = new RegExp(`\\d{4}|[月年]|${MONTH}`);
function numberOf(text) {
	if (text === void 0) return void 0;
	const month = SHORT_NAMES.findIndex((name) => text.toLowerCase().startsWith(name.toLowerCase()));
	return month >= 0 ? month + 1 : readHanNumeral(text).value;
}
function datesOf(form, parts) {
	const [year, month, day, century] = [
		parts.year,
		parts.month,
		parts.day,
		parts.century
	].map(numberOf);
	const date = {
		kind: "date",
		year: century === void 0 ? year : (century - 1) * 100 + (year ?? 0),
		month,
		day,
		decade: form.decade
	};
	return (form.eitherOrder ? [date, {
		...date,
		month: day,
		day: month
	}] : [date]).filter((each) => (each.month ?? 1) <= 12);
}
/**
* The dates of a text, and the text with those dates blanked out, at the same offsets. `anyCase` is for a text
* that is known to give a date, where "may" is a month.
*/
function takeDates(text, { anyCase = false } = {}) {
	const dates = [];
	if (!DATE_HINT.test(text)) return {
		dates,
		rest: text
	};
	let rest = text;
	for (const form of anyCase ? FORMS_IN_ANY_CASE : FORMS) rest = rest.replace(form.regex, (written, ...details) => {
		const [start, , parts] = details.slice(-3);
		const [first, ...others] = datesOf(form, parts);
		if (!first) return written;
		dates.push({
			text: written,
			start,
			end: start + written.length,
			values: [first, ...others]
		});
		return "\0".repeat(written.length);
	});
	return {
		dates,
		rest
	};
}
// src/text/dates.ts
const DAY_MS = 864e5;
const DAYS_IN_UNIT = {
	second: 0,
	minute: 1 / 1440,
	hour: 1 / 24,
	day: 1,
	week: 7,
	month: 30,
	year: 365
};
/** Earlier dates on the web are placeholders such as 0001-01-01 and 1970-01-01. */
const FIRST_YEAR = 1980;
const MAX_DATE_CHARS = 64;
/** As a machine writes a day: 20260302, or 20260302T0900. In running text such digits are a number. */
const COMPACT_DAY = /^(\d{4})(\d\d)(\d\d)(?:T|\d{4}|$)/;
/** A byline's markup often leaves no space before the date, as in "EditorialNovember 22" and "GMT29 April". */
const GLUED_WORDS = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=\d)/g;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
const TIME_AGO = /^(\d{1,3}) (second|minute|hour|day|week|month|year)s? ago$/i;
/** `YYYY-MM-DD`, if there is such a day. */
function calendarDay(year, month, day) {
	const date = new Date(Date.UTC(year, month - 1, day));
	return year >= FIRST_YEAR && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : void 0;
}
/** The day on the user's own calendar. */
function localDay(date) {
	return (/* @__PURE__ */ new Date(date.getTime() - date.getTimezoneOffset() * 6e4)).toISOString().slice(0, 10);
}
function dayOf(value) {
	if (value.kind !== "date" || !value.year || !value.month || !value.day) return void 0;
	return calendarDay(value.year, value.month, value.day);
}
/** The calendar day as it is written, with no change of time zone. `01/02/2024` is ambiguous and gives nothing. */
function dayIn(text) {
	const { dates } = takeDates(text.replace(COMPACT_DAY, "$1-$2-$3 ").replace(GLUED_WORDS, " "), { anyCase: true });
	const days = dates.toSorted((a, b) => a.start - b.start).map(({ values }) => new Set(values.map(dayOf))).find((meanings) => !meanings.has(void 0));
	return days?.size === 1 ? [...days][0] : void 0;
}
/** An engine's date in ISO 8601: a timestamp with its zone stays whole; `May 11, 2026` and `2 days ago` become a day. */
function isoDate(text, now) {
	const value = text?.trim().slice(0, MAX_DATE_CHARS) ?? "";
	if (TIMESTAMP.test(value)) return dayIn(value) ? value : void 0;
	const [, count, unit = ""] = TIME_AGO.exec(value) ?? [];
	const daysInUnit = DAYS_IN_UNIT[unit.toLowerCase()];
	if (daysInUnit === void 0) return dayIn(value);
	return localDay(/* @__PURE__ */ new Date(now.getTime() - Number(count) * daysInUnit * DAY_MS));
}
export { localDay as a, DIGITS_WITH_HAN_SCALE as c, ORDINALS as d, readDigits as f, isoDate as i, ENGLISH_NUMERAL as l, readHanNumeral as m, calendarDay as n, takeDates as o, readEnglishNumeral as p, dayIn as r, DIGITS as s, DAY_MS as t, HAN_NUMERAL as u };
