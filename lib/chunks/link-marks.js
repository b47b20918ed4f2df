import { t as sentenceRanges } from "./sentences.js";
import { i as normal } from "./words.js";
import { t as inTurn } from "./turns.js";
import { stemmer } from "stemmer";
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
/** Thousands may be parted by commas or by thin spaces. */
const DIGITS = String.raw`(?:\d{1,3}(?:[,\u2009\u202f]\d{3}){1,6}(?!\d)|\d+|(?<=^|[ ($])(?=\.\d))(?:\.\d+)?`;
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
const FORMS = [
	{
		pattern: `${NO_DIGIT_BEFORE}${YEAR}[-/.]${NUMERIC_MONTH}[-/.](?<day>${DAY_NUMBER})(?!\\d)`,
		example: "2021-05-03"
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
		pattern: `${NO_DIGIT_BEFORE}\\b${DAY}(?: of |[ -])${MONTH}(?:\\.?,?[ -]${YEAR})?`,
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
].map((form) => ({
	...form,
	regex: new RegExp(form.pattern, "g")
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
/** The dates of a text, and the text with those dates blanked out, at the same offsets. */
function takeDates(text) {
	const dates = [];
	if (!DATE_HINT.test(text)) return {
		dates,
		rest: text
	};
	let rest = text;
	for (const form of FORMS) rest = rest.replace(form.regex, (written, ...details) => {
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
// src/text/figures-units.ts
/** Dimension, size in the dimension's base unit, and the spellings that follow a number. */
const UNIT_ROWS = [
	[
		"percent",
		1,
		"%|percent|per cent|pct"
	],
	[
		"percent",
		.1,
		"‰"
	],
	[
		"percent",
		10,
		"成"
	],
	[
		"points",
		1,
		"percentage points|percentage point|个百分点|百分点"
	],
	[
		"points",
		.01,
		"basis points|basis point|个基点"
	],
	[
		"times",
		1,
		"times|fold|x|×|倍"
	],
	[
		"usd",
		1,
		"dollars|dollar|us dollars|u.s. dollars|usd|美元|美金"
	],
	[
		"usd",
		.01,
		"cents|美分"
	],
	[
		"cny",
		1,
		"yuan|rmb|cny|renminbi|元|元人民币|人民币|块钱"
	],
	[
		"eur",
		1,
		"euros|euro|eur|€|欧元"
	],
	[
		"gbp",
		1,
		"gbp|pounds sterling|英镑"
	],
	[
		"jpy",
		1,
		"yen|jpy|日元"
	],
	[
		"hkd",
		1,
		"hkd|港元|港币"
	],
	[
		"inr",
		1,
		"rupees|inr|卢比"
	],
	[
		"length",
		1e-9,
		"nm|nanometres|nanometers|纳米"
	],
	[
		"length",
		.001,
		"mm|millimetres|millimeters|millimetre|millimeter|毫米"
	],
	[
		"length",
		.01,
		"cm|centimetres|centimeters|centimetre|centimeter|厘米|公分"
	],
	[
		"length",
		1,
		"m|metres|meters|metre|meter|米"
	],
	[
		"length",
		1e3,
		"km|kilometres|kilometers|kilometre|kilometer|公里|千米"
	],
	[
		"length",
		.0254,
		"inches|inch|英寸"
	],
	[
		"length",
		.3048,
		"ft|feet|foot|英尺"
	],
	[
		"length",
		1609.344,
		"mi|miles|mile|英里"
	],
	[
		"speed",
		1,
		"km/h|kph|kilometres per hour|kilometers per hour|公里/小时|公里每小时"
	],
	[
		"speed",
		1.609344,
		"mph|miles per hour|miles an hour"
	],
	[
		"area",
		1,
		"m²|square metres|square meters|平方米"
	],
	[
		"area",
		1e6,
		"km²|km2|sq km|square kilometres|square kilometers|平方公里|平方千米"
	],
	[
		"area",
		.092903,
		"sq ft|square feet|平方英尺"
	],
	[
		"area",
		2589988,
		"sq mi|square miles|平方英里"
	],
	[
		"area",
		1e4,
		"hectares|hectare|公顷"
	],
	[
		"area",
		4046.856,
		"acres|acre|英亩"
	],
	[
		"mass",
		.001,
		"mg|milligrams|毫克"
	],
	[
		"mass",
		1,
		"g|grams|gram|克"
	],
	[
		"mass",
		500,
		"斤"
	],
	[
		"mass",
		1e3,
		"kg|kilograms|kilogram|kilos|公斤|千克"
	],
	[
		"mass",
		1e6,
		"tonnes|tonne|tons|ton|metric tons|吨"
	],
	[
		"mass",
		28.3495,
		"oz|ounces|ounce|盎司"
	],
	[
		"mass",
		453.592,
		"lb|lbs|pounds|pound|磅"
	],
	[
		"volume",
		.001,
		"ml|millilitres|milliliters|毫升"
	],
	[
		"volume",
		1,
		"litres|liters|litre|liter|升"
	],
	[
		"volume",
		3.78541,
		"gallons|gallon|加仑"
	],
	[
		"time",
		.001,
		"ms|milliseconds|毫秒"
	],
	[
		"time",
		1,
		"seconds|second|secs|sec|秒|秒钟"
	],
	[
		"time",
		60,
		"minutes|minute|mins|min|分钟"
	],
	[
		"time",
		3600,
		"hours|hour|hrs|hr|小时|个小时"
	],
	[
		"time",
		86400,
		"days|day|天"
	],
	[
		"time",
		604800,
		"weeks|week|周|个星期"
	],
	[
		"time",
		2629800,
		"months|month|个月"
	],
	[
		"time",
		31557600,
		"years|year|yrs|年|岁|周年|周岁"
	],
	[
		"time",
		315576e3,
		"decades|decade"
	],
	[
		"celsius",
		1,
		"°c|℃|degrees celsius|摄氏度"
	],
	[
		"fahrenheit",
		1,
		"°f|℉|degrees fahrenheit|华氏度"
	],
	[
		"bytes",
		1e3,
		"kb|kilobytes"
	],
	[
		"bytes",
		1e6,
		"mb|megabytes"
	],
	[
		"bytes",
		1e9,
		"gb|gigabytes"
	],
	[
		"bytes",
		0xe8d4a51000,
		"tb|terabytes"
	],
	[
		"power",
		1,
		"watts|watt|瓦"
	],
	[
		"power",
		1e3,
		"kw|kilowatts|千瓦"
	],
	[
		"power",
		1e6,
		"mw|megawatts|兆瓦"
	],
	[
		"power",
		1e9,
		"gw|gigawatts|吉瓦"
	],
	[
		"energy",
		1,
		"kwh|kilowatt-hours|千瓦时"
	],
	[
		"energy",
		1e6,
		"gwh|gigawatt-hours|吉瓦时"
	]
];
/** Currencies that stand before the number. */
const CURRENCY_ROWS = [
	["usd", "$|us$|usd"],
	["cny", "¥|￥|rmb|cny|人民币"],
	["eur", "€|eur"],
	["gbp", "£|gbp"],
	["hkd", "hk$|hkd"],
	["inr", "₹|inr"]
];
/** The bound, the words that stand before the number, and those that follow it. */
const BOUND_ROWS = [
	[
		"about",
		"about|around|approximately|approx.|roughly|nearly|almost|some|close to|an estimated|~|≈|约|大约|约为|约有|大概|近|将近|接近",
		"or so|左右|上下"
	],
	[
		"over",
		"more than|over|above|at least|greater than|in excess of|upwards of|exceeds|exceeded|exceeding|no less than|no fewer than|>|≥|超过|超过了|超|逾|至少|不少于|不得少于|不得低于|不低于|高于|大于|多于|突破",
		"+|or more|以上|多|余"
	],
	[
		"under",
		"less than|fewer than|under|below|up to|at most|no more than|not more than|not exceed|not exceeding|<|≤|不得超过|不能超过|不应超过|未超过|不到|不足|不超过|不高于|低于|少于|小于|最多|至多",
		"or less|or fewer|以下|以内"
	]
];
/** A closed set of spellings, found right before or right after a place in a text. The longest spelling wins. */
var Affixes = class {
	#meanings;
	#before;
	#after;
	constructor(rows) {
		this.#meanings = new Map(rows.flatMap(([names, meaning]) => names.split("|").map((name) => [name, meaning])));
		const patterns = [...this.#meanings.keys()].toSorted((a, b) => b.length - a.length).map((name) => {
			return {
				name,
				escaped: name.replace(/[$+.]/g, "\\$&")
			};
		});
		const before = patterns.map(({ name, escaped }) => /^[a-z]/.test(name) ? `\\b${escaped}` : escaped);
		const after = patterns.map(({ name, escaped }) => /[a-z]$/.test(name) ? `${escaped}\\b` : escaped);
		this.#before = new RegExp(`(?<=((${before.join("|")}) ?))`, "iy");
		this.#after = new RegExp(`([ -]?(${after.join("|")}))`, "iy");
	}
	before(text, at) {
		return this.#find(this.#before, text, at);
	}
	after(text, at) {
		return this.#find(this.#after, text, at);
	}
	#find(pattern, text, at) {
		pattern.lastIndex = at;
		const [, whole = "", name = ""] = pattern.exec(text) ?? [];
		const meaning = this.#meanings.get(name.toLowerCase());
		return meaning === void 0 ? void 0 : {
			meaning,
			name,
			length: whole.length
		};
	}
};
const UNITS = new Affixes(UNIT_ROWS.map(([dimension, size, names]) => [names, {
	dimension,
	size
}]));
const CURRENCIES = new Affixes(CURRENCY_ROWS.map(([dimension, names]) => [names, {
	dimension,
	size: 1
}]));
const LEADING_BOUNDS = new Affixes(BOUND_ROWS.map(([bound, before]) => [before, bound]));
const TRAILING_BOUNDS = new Affixes(BOUND_ROWS.map(([bound, , after]) => [after, bound]));
const SCALES = new Affixes([
	["hundred", 100],
	["thousand|thousands", 1e3],
	["lakh", 1e5],
	["million|millions|mn|mln", 1e6],
	["crore", 1e7],
	["billion|billions|bn", 1e9],
	["trillion|trillions|tn", 0xe8d4a51000]
]);
// src/text/figures.ts
const PERCENT = {
	dimension: "percent",
	size: 1
};
const ORDINAL = {
	dimension: "ordinal",
	size: 1
};
const FRACTION_WORDS = {
	third: 3,
	quarter: 4,
	fifth: 5,
	tenth: 10
};
const NUMBER = new RegExp([
	String.raw`(?<code>10⁻?[⁰¹²³⁴-⁹]+|\d+(?:\.\d+){2,}|\d{1,2}(?::\d\d){1,2}(?!\d))`,
	`(?<hanParts>百|${HAN_NUMERAL})分之(?<hanShare>${HAN_NUMERAL}|百|${DIGITS})`,
	`\\b(?<share>a|one|two|three|four)[- ](?<parts>third|quarter|fifth|tenth)(?:s\\b|(?= of\\b))`,
	`(?<mixed>${DIGITS_WITH_HAN_SCALE})`,
	`(?<digits>${DIGITS})`,
	`(?<english>${ENGLISH_NUMERAL})`,
	`\\b(?<ordinal>${ORDINALS.join("|")})\\b`,
	"(?<half>\\bhalf\\b|一半|半数)",
	`(?<han>${HAN_NUMERAL})`
].join("|"), "gi");
/** A single Chinese digit counts something only before a measure word: 三名 does, and 三明治 does not. */
const MEASURE_WORD = /^[个名位人次家种项条只座所台辆件款场届级层类份张本部篇枚颗架艘户例起门轮期批]/;
const RANGE_LINK = /^ ?(?:[-–—~～至到]|to|and|or) ?$/;
/** A letter that stands for a scale after a sum of money, and may do so elsewhere. */
const SCALE_LETTERS = {
	k: 1e3,
	m: 1e6,
	b: 1e9,
	t: 0xe8d4a51000
};
/** Spellings with a second meaning. */
const OTHER_UNITS = {
	"pounds": {
		dimension: "gbp",
		size: 1
	},
	"¥": {
		dimension: "jpy",
		size: 1
	}
};
function readNumber(parts) {
	if (parts.digits) return readDigits(parts.digits);
	if (parts.english) return {
		...readEnglishNumeral(parts.english),
		weak: /^one$/i.test(parts.english)
	};
	if (parts.ordinal) return {
		value: ORDINALS.indexOf(parts.ordinal.toLowerCase()) + 1,
		step: 1,
		unit: ORDINAL,
		weak: true
	};
	if (parts.half) return {
		value: 50,
		step: 10,
		unit: PERCENT,
		weak: true
	};
	if (parts.share && parts.parts) {
		const value = readEnglishNumeral(parts.share).value / (FRACTION_WORDS[parts.parts.toLowerCase()] ?? 1);
		return {
			value: Math.round(100 * value),
			step: 1,
			unit: PERCENT
		};
	}
	if (parts.hanShare && parts.hanParts) {
		const share = readHanNumeral(parts.hanShare);
		const percent = 100 * share.value / readHanNumeral(parts.hanParts).value;
		return {
			value: parts.hanParts === "百" || percent < 1 ? percent : Math.round(percent),
			step: share.step,
			unit: PERCENT
		};
	}
	return {
		...readHanNumeral(parts.mixed ?? parts.han ?? ""),
		weak: parts.han?.length === 1 && /[一两]/.test(parts.han)
	};
}
function scaled(quantity, scale) {
	return {
		...quantity,
		value: quantity.value * scale,
		step: quantity.step * scale,
		year: false
	};
}
/** The number at `start`, with the currency, scale, unit and bound around it. */
function readQuantity(text, start, written, found) {
	let end = start + written.length;
	const currency = CURRENCIES.before(text, start);
	const isHanOrdinal = text[start - 1] === "第";
	const first = start - (currency?.length ?? 0) - Number(isHanOrdinal);
	let quantity = {
		kind: "quantity",
		value: found.value,
		step: found.step
	};
	const scale = SCALES.after(text, end);
	const letter = /^[kmbt]\b/i.exec(text.slice(end, end + 2))?.[0];
	const letterScale = SCALE_LETTERS[letter?.toLowerCase() ?? ""];
	const others = [];
	if (scale) {
		quantity = scaled(quantity, scale.meaning);
		end += scale.length;
	} else if (letterScale && (currency || /[kKMB]/.test(letter ?? ""))) {
		quantity = scaled(quantity, letterScale);
		end += 1;
	} else if (letterScale) others.push(scaled(quantity, letterScale));
	const innerBound = /^[多余]/.test(text.slice(end, end + 1));
	if (innerBound) end += 1;
	const isOrdinal = isHanOrdinal || /^(?:st|nd|rd|th)\b/.test(text.slice(end, end + 3));
	if (isOrdinal && !isHanOrdinal) end += 2;
	const suffix = found.unit || isOrdinal ? void 0 : UNITS.after(text, end);
	const year = !currency && !scale && !innerBound && (!suffix || suffix.name === "年") && /^(?:1\d|20)\d\d$/.test(written);
	const unit = isOrdinal ? ORDINAL : found.unit ?? currency?.meaning ?? (year ? void 0 : suffix?.meaning);
	end += suffix?.length ?? 0;
	const leading = LEADING_BOUNDS.before(text, first);
	const trailing = TRAILING_BOUNDS.after(text, end);
	const bound = innerBound || /[多余]/.test(written) ? "over" : (leading ?? trailing)?.meaning;
	const negative = /(?:^|[\s(（:：为])[-−]$/.test(text.slice(Math.max(0, first - 2), first));
	quantity = {
		...quantity,
		unit,
		bound,
		year,
		negative
	};
	const otherUnit = OTHER_UNITS[(currency ?? suffix)?.name ?? ""];
	if (otherUnit) others.push({
		...quantity,
		unit: otherUnit
	});
	return {
		text: text.slice(first, end),
		start: first - (leading?.length ?? 0),
		end: end + (trailing?.length ?? 0),
		values: [quantity, ...others],
		weak: found.weak && (!suffix || suffix.name.length === 1)
	};
}
/** Digits joined to a word (B12, GPT-4), or a version after its product's name (Python 3.10). */
function isCode(text, start, digits) {
	const before = text.slice(Math.max(0, start - 24), start);
	if (!/[A-Za-z][- ]?$/.test(before) || CURRENCIES.before(text, start)) return false;
	if (/[A-Za-z]$|[A-Z][a-z]*-$/.test(before)) return !/\dx$/.test(before);
	const end = start + digits.length;
	return !(UNITS.after(text, end) ?? SCALES.after(text, end)) && /\.\d+0$/.test(digits) && /(?:[A-Z][\w.]*|version) $/.test(before);
}
/** "15:00" is also written "3:00", "15" and "3". */
function readCode(start, code) {
	const [, hour, minutes] = /^(\d+):(\d\d)$/.exec(code) ?? [];
	const others = (hour ? [Number(hour), Number(hour) % 12 || 12] : []).map((value) => minutes === "00" ? {
		kind: "quantity",
		value,
		step: 1
	} : {
		kind: "code",
		code: `${value}:${minutes}`
	});
	return {
		text: code,
		start,
		end: start + code.length,
		values: [{
			kind: "code",
			code
		}, ...others]
	};
}
function countsNothing(text, start, han) {
	if (han.length > 1 || text[start - 1] === "第") return false;
	return !MEASURE_WORD.test(text.slice(start + 1, start + 2)) && !UNITS.after(text, start + 1);
}
/** In "3 to 5 million" the first number takes the scale and unit of the second. In "2015-16" the second is a year. */
function asRange(from, to) {
	const [low, high] = [from.values[0], to.values[0]];
	if (low.kind !== "quantity" || high.kind !== "quantity") return [from, to];
	if (low.year && /^\d\d$/.test(to.text)) {
		const year = {
			...low,
			value: low.value - low.value % 100 + high.value
		};
		return [from, year.value > low.value ? {
			...to,
			values: [year, high]
		} : to];
	}
	if (low.year || !/\d$/.test(from.text)) return [from, to];
	const scale = high.value / (readDigits(/\d[\d,.]*/.exec(to.text)?.[0] ?? "").value || high.value || 1);
	const shared = {
		...scale > 1 && low.value * scale <= high.value ? scaled(low, scale) : low,
		unit: low.unit ?? high.unit
	};
	const end = {
		...high,
		unit: high.unit ?? low.unit
	};
	return [{
		...from,
		values: [shared, low]
	}, {
		...to,
		values: [end, ...to.values]
	}];
}
/** Two figures in a row may be a range, or one number whose thousands are parted by a space: "12 500". */
function readTogether(first, second, between) {
	if (RANGE_LINK.test(between)) return asRange(first, second);
	const [high, low] = [first.values.at(-1), second.values[0]];
	if (!(between === " " && /^\D*\d{1,3}$/.test(first.text) && /^\d{3}(?!\d)/.test(second.text)) || high?.kind !== "quantity" || low.kind !== "quantity" || low.value >= 1e3) return [first, second];
	const whole = {
		...low,
		value: 1e3 * high.value + low.value,
		unit: high.unit ?? low.unit
	};
	return [{
		...first,
		values: [...first.values, whole]
	}, {
		...second,
		values: [...second.values, whole]
	}];
}
/** Full-width digits and letters and odd spaces in their plain forms, at the same offsets. */
function inPlainForms(text) {
	return text.replace(/[０-９Ａ-Ｚａ-ｚ％＄．]/g, (wide) => wide.normalize("NFKC")).replace(/[\u00a0\u3000\t]/g, " ");
}
/** In order, and without overlaps. */
function figuresIn(text) {
	const { dates, rest } = takeDates(inPlainForms(text));
	const figures = [];
	NUMBER.lastIndex = 0;
	for (let match = NUMBER.exec(rest); match; match = NUMBER.exec(rest)) {
		const { 0: written, index: start, groups = {} } = match;
		if (groups.han && countsNothing(rest, start, groups.han)) continue;
		let figure = groups.code || groups.digits && isCode(rest, start, written) ? readCode(start, written) : readQuantity(rest, start, written, readNumber(groups));
		const previous = figures.pop();
		if (previous && figure.start < previous.end) figure = {
			...figure,
			start: previous.end
		};
		figures.push(...previous ? readTogether(previous, figure, rest.slice(previous.end, figure.start)) : [figure]);
		NUMBER.lastIndex = figure.end;
	}
	return dates.length > 0 ? [...figures, ...dates].toSorted((a, b) => a.start - b.start) : figures;
}
/** Reads headings such as `Revenue ($ million)`, `产量（万吨）` and `Share, %`. */
function measureIn(heading) {
	const note = /[(（]([^()（）]{1,30})[)）]|(%|\b(?:thousand|million|billion)s\b)/i.exec(heading);
	if (!note) return void 0;
	const words = (note[1] ?? note[2] ?? "").replace(/^(?:in |单位[:：]?)/i, "").trim();
	const currency = CURRENCIES.after(words, 0);
	const rest = words.slice(currency?.length ?? 0).replace(/^[ ,]+/, "");
	const value = figuresIn(`${currency?.name ?? ""}1${rest}`)[0]?.values[0];
	return value?.kind === "quantity" && (value.unit || value.value > 1) ? {
		scale: value.value,
		unit: value.unit
	} : void 0;
}
function withMeasure(figure, measure) {
	const [value] = figure.values;
	if (value.kind !== "quantity") return figure;
	const measured = {
		...scaled(value, measure.scale),
		unit: value.unit ?? measure.unit
	};
	return {
		...figure,
		values: [measured, ...figure.values]
	};
}
// src/analyse/sentence/hashes.ts
/** An index keeps a number for each term in place of its text. */
/** FNV-1a, and never zero. */
function hashOf(key) {
	let hash = 2166136261;
	for (let index = 0; index < key.length; index += 1) hash = Math.imul(hash ^ key.charCodeAt(index), 16777619);
	return hash || 1;
}
/** Several times as many slots as a statement can have terms, so that most look-ups end at an empty one. */
const SLOTS = 4096;
/** The keys that a search looks for: a hash table in typed arrays, because a long page makes a million look-ups. */
var WantedKeys = class {
	#hashes = new Int32Array(SLOTS);
	#positions = new Uint16Array(SLOTS);
	constructor(keys) {
		for (const [position, key] of keys.slice(0, SLOTS / 2).entries()) {
			const hash = hashOf(key);
			const slot = this.#slotOf(hash);
			this.#hashes[slot] = hash;
			this.#positions[slot] = position;
		}
	}
	positionOf(hash) {
		const slot = this.#slotOf(hash);
		return this.#hashes[slot] === 0 ? void 0 : this.#positions[slot];
	}
	/** The slot that holds the hash, or else the empty one where it would go. */
	#slotOf(hash) {
		let slot = hash & 4095;
		while (this.#hashes[slot] !== 0 && this.#hashes[slot] !== hash) slot = slot + 1 & 4095;
		return slot;
	}
};
// src/analyse/sentence/traditional.ts
const SIMPLIFIED = new Map(`
  這这 為为 個个 們们 來来 說说 國国 時时 會会 對对 發发 學学 經经 過过 還还 進进 動动 現现 長长 開开 關关 於于
  與与 業业 產产 從从 務务 應应 實实 點点 電电 將将 兩两 員员 華华 東东 車车 書书 見见 體体 萬万 總总 數数 億亿
  後后 裡里 裏里 麼么 沒没 樣样 種种 機机 當当 無无 問问 間间 頭头 麵面 義义 話话 氣气 門门 場场 資资 計计 區区
  報报 價价 據据 統统 結结 處处 變变 題题 戰战 認认 論论 設设 議议 運运 選选 連连 達达 遠远 邊边 際际 難难 讓让
  給给 網网 線线 級级 組组 織织 續续 紀纪 約约 紅红 納纳 紙纸 細细 終终 絕绝 維维 綠绿 編编 練练 縣县 績绩 繼继
  術术 衛卫 裝装 製制 複复 復复 規规 視视 親亲 覺觉 觀观 記记 許许 訴诉 評评 試试 詳详 語语 誤误 調调 談谈 請请
  講讲 證证 識识 護护 讀读 訊讯 訪访 訂订 討讨 訓训 診诊 該该 誌志 課课 諾诺 謝谢 譯译 負负 財财 貨货 責责 貴贵
  買买 費费 貿贸 賣卖 質质 購购 賽赛 贏赢 貸贷 賴赖 趨趋 軍军 軟软 較较 載载 輕轻 輛辆 輪轮 輸输 轉转 辦办 農农
  遊游 適适 遺遗 郵邮 鄉乡 醫医 釋释 針针 銀银 銷销 錄录 錢钱 錯错 鍵键 鎮镇 鏡镜 鐘钟 鐵铁 鋼钢 閱阅 陽阳 陸陆
  隊队 階阶 險险 隨随 陳陈 雖虽 雙双 雜杂 離离 雲云 靈灵 響响 項项 順顺 須须 預预 領领 頻频 額额 類类 顧顾 顯显
  風风 飛飞 飯饭 飲饮 養养 餘余 館馆 馬马 駕驾 驗验 魚鱼 鳥鸟 麗丽 黃黄 黨党 齊齐 齡龄 龍龙 亞亚 係系 備备 傳传
  傷伤 僅仅 優优 儲储 兒儿 內内 劃划 劇剧 則则 剛刚 創创 勞劳 勢势 勝胜 協协 單单 卻却 參参 嚴严 圍围 園园 圓圆
  圖图 團团 執执 堅坚 塊块 壓压 壞坏 夠够 夢梦 奧奥 婦妇 寫写 寶宝 審审 專专 導导 尋寻 層层 屬属 屆届 島岛 師师
  帶带 幣币 幫帮 幾几 庫库 廠厂 廣广 廳厅 張张 強强 彈弹 徑径 徵征 態态 慮虑 慶庆 憲宪 戲戏 戶户 換换 損损 擇择
  擊击 擔担 擁拥 擴扩 攝摄 敗败 斷断 條条 極极 構构 標标 樂乐 樓楼 樹树 橋桥 檢检 權权 歐欧 歡欢 歲岁 歷历 歸归
  殺杀 決决 況况 減减 測测 準准 溫温 滿满 漲涨 漢汉 濟济 灣湾 災灾 烏乌 熱热 營营 爭争 爾尔 狀状 獎奖 獨独 獲获
  環环 畫画 異异 療疗 盡尽 監监 盤盘 眾众 確确 礎础 禮礼 稅税 稱称 積积 穩稳 競竞 筆笔 節节 範范 築筑 簡简 簽签
  羅罗 習习 聞闻 聯联 聲声 職职 聽听 腦脑 臉脸 臨临 臺台 興兴 舉举 舊旧 藝艺 藥药 蘇苏 蘭兰 葉叶 號号 脹胀 萊莱
  韓韩 倫伦 紐纽 虧亏 潤润 債债 週周 佔占 並并 採采 啟启 噸吨 掛挂 補补 豐丰 礦矿 劉刘 楊杨 趙赵 吳吴 鄭郑 孫孙
  愛爱 寧宁 遲迟 遷迁 違违 敵敌 槍枪 艦舰 滅灭 濕湿 燈灯 純纯 綜综 緊紧 緩缓 縮缩 罰罚 佈布 衝冲 鬥斗 髮发 隻只
  彙汇 匯汇 嗎吗
`.trim().split(/\s+/).map((pair) => [pair.charAt(0), pair.charAt(1)]));
const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join("")}]`, "g");
/** Offsets stay as they are. */
function simplified(text) {
	return text.replace(TRADITIONAL, (character) => SIMPLIFIED.get(character) ?? character);
}
// src/analyse/sentence/vocabulary.ts
/** The closed word lists of the text judge. */
const list = (text) => text.trim().split(/\s+/);
/** Words that carry grammar, or that join a sentence to the one before it. A page need not have them. */
const FILLERS = new Set(list(`
    a an the of to in on at by for from with as into onto upon about around over than per via within through during
    and or but while whereas so yet if then because since though although when where which who whom whose that what
    how why whether is are was were be been being am has have had having do does did will would shall should can could
    may might must it its this these those there here he him his she her hers they them their theirs we us our you your
    i me my s t ll ve re d m itself himself herself themselves also too very just such some any each both either other
    another however additionally furthermore moreover therefore thus hence overall finally lastly meanwhile instead
    indeed yes according example instance including include includes included like etc up out well mr mrs ms dr
    的 了 是 在 和 与 及 或 等 也 都 就 而 并 且 其 这 那 该 之 着 把 被 将 则 还 但 吗 呢 吧 啊 它 他 她 们 我 你 您
    此外 另外 同时 因此 所以 首先 其次 最后 然后 然而 例如 比如 总之 以及 其中 根据 可以 一个 一种 一些 通过 进行 包括 因为 由于
    总的来说 综上所述 具体来说 一般来说 需要注意的是 值得注意的是 另一方面 一方面 如果 对于 为了 从而 不过 不仅 不但 无论 不管
  `));
/** Words that begin a new clause. */
const CONJUNCTIONS = new Set(list("and or but while whereas than versus vs 和 与 而 但 以及"));
/** Words so common that finding one on a page says little. */
const COMMON_WORDS = new Set(list(`
    use make take get give go come put keep let say tell know think see look find show call help need want try work
    provide offer allow become consider involve mean note state report suggest describe refer base lead cause result
    depend follow ensure remain continue serve feature receive hold play occur require create add start begin
    thing way time people person part type kind number lot range variety factor reason option case fact point term
    place area form level amount total addition order name source information
    new good important different various several many much more most all same certain specific common general main
    major key popular possible able available likely great large high current currently recent recently often usually
    typically generally commonly sometimes now still even later already actually especially particularly rather
    between among after before against across along due
  `));
const NEGATIONS = new Set(list(`
    not no never none neither nor nobody nothing nowhere cannot without unable non refused refuses failed fails
    denied denies lacks lacked lacking excluding
    不 没 没有 未 无 非 并非 无法 勿 否认 禁止 拒绝
  `));
/** Chinese words that hold a negating or a filler character, and are neither. */
const HAN_COMPOUNDS = list(`
  不断 不同 不少 不久 不错 不得不 不禁 不只 不止 不论 不锈钢 不动产 差不多 是不是 能不能 会不会 要不要 有没有
  无线 无数 无疑 无比 无人机 无限 无锡 未来 非常 非洲 南非 除非 沉没 淹没 没收
`);
/** Forms that a stemmer cannot join, and words that mean the same in most sentences. The first of a row stands for it. */
const EQUIVALENTS = list(`
  increase,rise,rose,risen,grow,grew,grown,growth,climb decrease,fall,fell,fallen,decline,drop
  begin,began,begun,start,commence buy,bought,purchase,acquire big,large bigger,larger biggest,largest
  film,movie die,died,dies,death,dead born,birth child,children,kid man,men woman,women
  win,won,winner lose,lost,loss write,wrote,written,writer make,made take,took,taken give,gave,given go,went,gone
  come,came become,became get,got say,said tell,told know,knew,known think,thought see,saw,seen show,shown
  hold,held lead,led build,built sell,sold pay,paid spend,spent send,sent keep,kept leave,left meet,met run,ran
  bring,brought teach,taught catch,caught fight,fought choose,chose,chosen speak,spoke,spoken break,broke,broken
  draw,drew,drawn drive,drove,driven eat,ate,eaten fly,flew,flown sing,sang,sung shoot,shot feel,felt
  marry,marriage television,tv colour,color centre,center
`);
/** Each row sets the words before the slash against those after it. */
const OPPOSITES = list(`
  increase,raise,gain,boost/decrease,reduce,lower,cut,shrink higher/lower highest/lowest high/low more/less,fewer
  most/least maximum/minimum larger/smaller largest/smallest large/small longer/shorter longest/shortest
  faster/slower fastest/slowest older/younger,newer oldest/youngest,newest earlier/later early/late before/after
  better/worse best/worst good/bad strong/weak stronger/weaker win/lose profit/loss success,succeed/failure
  accept,approve/reject allow,permit/ban,forbid,prohibit support/oppose enable/disable open/close begin/end
  buy/sell import/export public/private positive/negative true/false legal/illegal safe/unsafe,dangerous
  possible/impossible likely/unlikely cheap/expensive easy/difficult,hard always/rarely major/minor
  north,northern/south,southern east,eastern/west,western male,man/female,woman born/die friend/enemy
  增,升,涨/减,降,跌 高/低 多/少 大/小 快/慢 强/弱 长/短 早/晚 前/后 胜,赢/败,输 盈/亏 买/卖 好/坏,差 易/难 男/女
  南/北 东/西 正/负
`);
/** Chinese has no capitals to show a name, so the commonest places are listed. 中国 is left out: pages call it 我国. */
const HAN_PLACES = list(`
  美国 英国 法国 德国 日本 韩国 朝鲜 俄罗斯 印度 巴西 加拿大 澳大利亚 意大利 西班牙 葡萄牙 荷兰 瑞士 瑞典 挪威 芬兰 丹麦 波兰
  乌克兰 土耳其 伊朗 以色列 埃及 墨西哥 阿根廷 越南 泰国 新加坡 马来西亚 菲律宾 新西兰 巴基斯坦 沙特 欧盟 纽约 伦敦 巴黎 东京
  北京 上海 天津 重庆 河北 河南 山东 山西 陕西 湖北 湖南 广东 广西 江苏 浙江 安徽 福建 江西 四川 贵州 云南 辽宁 吉林 黑龙江
  甘肃 青海 海南 宁夏 新疆 西藏 内蒙古 香港 澳门 台湾 深圳 广州 杭州 南京 武汉 成都 西安 苏州 长沙 郑州 青岛 厦门 合肥 沈阳
`);
/** The commonest Chinese family names that begin few ordinary words. */
const HAN_SURNAMES = "王李张刘陈杨黄赵吴徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭肖董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾韦邹孟熊秦邱尹薛雷侯";
/** Names that writers swap freely, and that initials alone do not join. */
const ALIASES = [
	[
		"US",
		"USA",
		"United States",
		"America",
		"American"
	],
	[
		"UK",
		"United Kingdom",
		"Britain",
		"Great Britain",
		"British"
	],
	[
		"China",
		"Chinese",
		"PRC"
	],
	[
		"Netherlands",
		"Holland",
		"Dutch"
	]
];
// src/analyse/sentence/tokens.ts
/** Turns a sentence into the words and figures that the text judge compares. */
const DENSE = "\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af\\u0e00-\\u0e7f";
const DENSE_START = new RegExp(`^[${DENSE}]`);
const HAN_PHRASES = [
	...FILLERS,
	...NEGATIONS,
	...HAN_COMPOUNDS
].filter((word) => word.length > 1 && DENSE_START.test(word)).toSorted((a, b) => b.length - a.length);
const LETTER = `[^\\P{L}${DENSE}]`;
const PAUSE = "[,;:()，；：（）、|—。!?！？]|\\.(?= )| [-–] ";
const CONTRACTION = /n['’]t$/i;
/** A pause, a phrase that only looks like a denial, or else a word. */
const PIECE = new RegExp(`(${PAUSE})|([Nn]ot (?:only|just)\\b|[Nn]o\\.(?= ?\\0))|[A-Za-z]{2,6}[nN]['’][tT]\\b|(?:[A-Za-z]\\.){2,6}|${LETTER}(?:${LETTER}|\\p{M})*|${HAN_PHRASES.join("|")}|[${DENSE}]`, "gu");
const FOOTNOTE_MARK = /\[\d{1,3}(?:[,–-] ?\d{1,3}){0,9}\]/g;
const CLAUSE_DISTANCE = 2;
/** What stands beyond another figure mostly belongs to that one. */
const FIGURE_DISTANCE = 2;
/** A filler, or one Chinese character, is half a word. */
const SHORT_DISTANCE = .5;
/** Stems are cut to this length, which joins "vaccine" to "vaccination". */
const STEM_CHARS = 7;
const MAX_REMEMBERED_WORDS = 2e4;
const SHARED_STEMS = new Map(EQUIVALENTS.map((row) => row.split(",")).flatMap((words) => words.map((word) => [stemmer(word), stemmer(words[0] ?? "")])));
/** Stemming is most of the cost of indexing a page, and pages repeat their words. */
const rememberedKeys = /* @__PURE__ */ new Map();
function keyOfWord(word) {
	const remembered = rememberedKeys.get(word);
	if (remembered !== void 0) return remembered;
	const copy = structuredClone(word);
	const stem = stemmer(normal(copy).replaceAll(".", "").slice(0, 40));
	const key = (SHARED_STEMS.get(stem) ?? stem).slice(0, STEM_CHARS);
	if (rememberedKeys.size >= MAX_REMEMBERED_WORDS) rememberedKeys.clear();
	rememberedKeys.set(copy, key);
	return key;
}
const COMMON_KEYS = new Set([...COMMON_WORDS].map(keyOfWord));
function isContent(token) {
	return token.kind === "word" || token.kind === "figure";
}
function isCommon(token) {
	return COMMON_KEYS.has(token.key);
}
/** The keys under which a figure is found: its exact value first, then what other spellings of it would share. */
function keysOfFigure({ values: [value] }) {
	if (value.kind === "code") return [`#${value.code}`];
	if (value.kind === "quantity") {
		const exact = `#${Number(value.value.toPrecision(12))}`;
		return value.year ? [exact] : [exact, `~${(value.value * (value.unit?.size ?? 1)).toPrecision(2)}`];
	}
	const year = value.year === void 0 ? [] : [`#${value.year}`];
	return value.month === void 0 ? [`#${value.year}`] : [
		`#${value.month}/${value.day ?? ""}`,
		`#${value.month}/`,
		...year
	];
}
function kindOfWord(word) {
	const isCapitals = word.length > 1 && /^[A-Z]+$/.test(word);
	const lower = word.toLowerCase();
	if (NEGATIONS.has(lower) || CONTRACTION.test(word)) return "negation";
	return FILLERS.has(lower) && !isCapitals ? "filler" : "word";
}
var TokenList = class {
	tokens = [];
	#place = 0;
	#clause = 0;
	endClause() {
		this.#place += CLAUSE_DISTANCE;
		this.#clause += 1;
	}
	add(kind, key, text, start, figure) {
		const dense = !figure && DENSE_START.test(text);
		const width = figure ? FIGURE_DISTANCE : dense || kind === "filler" ? SHORT_DISTANCE : 1;
		const place = this.#place + width / 2;
		this.#place += width;
		const end = figure?.end ?? start + text.length;
		this.tokens.push({
			kind,
			key,
			text,
			start,
			end,
			place,
			clause: this.#clause,
			dense,
			figure
		});
	}
	addWord(word, start) {
		const kind = kindOfWord(word);
		if (CONJUNCTIONS.has(word)) this.endClause();
		if (kind === "negation") this.add(kind, "not", word, start);
		else if (kind === "filler") this.add(kind, word.toLowerCase(), word, start);
		else if (!DENSE_START.test(word)) this.add(kind, keyOfWord(word), word, start);
		else for (let at = 0; at < word.length; at += 1) this.add(kind, word.charAt(at), word.charAt(at), start + at);
	}
};
function withoutFigures(text, figures) {
	let rest = "";
	for (const { start, end } of figures) rest += text.slice(rest.length, start).padEnd(end - rest.length, "\0");
	return rest + text.slice(rest.length);
}
/** A figure in the sentence's own characters. The digits of a name come with that name: GPT-4. */
function asWritten(figure, plainText, sentence) {
	const at = plainText.indexOf(figure.text, figure.start);
	const name = figure.values[0].kind === "code" ? /[A-Za-z]{0,20}-?$/.exec(plainText.slice(Math.max(0, at - 21), at)) : null;
	return sentence.slice(at - (name?.[0].length ?? 0), at + figure.text.length);
}
function tokenize(sentence) {
	const text = simplified(inPlainForms(sentence)).replace(FOOTNOTE_MARK, (mark) => " ".repeat(mark.length));
	const figures = figuresIn(text);
	const list = new TokenList();
	let nextFigure = 0;
	const addFiguresBefore = (offset) => {
		for (let figure = figures[nextFigure]; figure && figure.start < offset; figure = figures[nextFigure]) {
			list.add("figure", keysOfFigure(figure)[0], asWritten(figure, text, sentence), figure.start, figure);
			nextFigure += 1;
		}
	};
	for (const match of withoutFigures(text, figures).matchAll(PIECE)) {
		addFiguresBefore(match.index);
		if (match[1]) list.endClause();
		else if (match[2]) list.add("filler", match[0].toLowerCase(), match[0], match.index);
		else list.addWord(match[0], match.index);
	}
	addFiguresBefore(text.length);
	return list.tokens;
}
function areJoined(first, second) {
	if (first?.kind !== "word" || second?.kind !== "word") return false;
	return first.dense && second.dense && first.clause === second.clause;
}
/** With repeats. Chinese is searched by pairs of characters, as it has no spaces to show its words. */
function termsOf(tokens) {
	const terms = [];
	for (const [index, token] of tokens.entries()) {
		const next = tokens[index + 1];
		if (token.figure) terms.push(...keysOfFigure(token.figure).map((key) => ({
			key,
			token
		})));
		else if (next && areJoined(token, next)) terms.push({
			key: token.key + next.key,
			token
		});
		else if (token.kind === "word" && !areJoined(tokens[index - 1], token)) terms.push({
			key: token.key,
			token
		});
	}
	return terms;
}
// src/analyse/sentence/page-index.ts
/** A page's sentences and their terms, worked out once however often the page is cited. */
/** About 300 printed pages. A longer page counts as cut off here. */
const MAX_INDEXED_CHARS = 1e6;
/** Bounds the cost of a page of very short lines. */
const MAX_SENTENCES = 5e4;
/** One step of indexing reads this much, which takes a few milliseconds. */
const STEP_CHARS = 2e3;
/** A block is parted into sentences this much at a time. */
const STRETCH_CHARS = 8e3;
/** Longer sentences are lists or unpunctuated text, and are read in parts. */
const MAX_SENTENCE_CHARS = 600;
const MAX_TITLES = 3;
const FIELDS = 5;
const TERMS_FIELD = 4;
/** Five numbers for each sentence, and one for each of its terms. No text is copied. */
var PageIndex = class {
	page;
	/** The page's titles, then its blocks. */
	#blocks;
	/** The block, start, end and lead of each sentence, and where its terms begin. */
	#sentences;
	/** The hashes of each sentence's terms. A zero ends a sentence. */
	#terms;
	/** The whole page was read and indexed. */
	complete;
	constructor(page, blocks, fields, terms, whole) {
		this.page = page;
		this.#blocks = blocks;
		this.#sentences = new Int32Array(fields);
		this.#terms = new Int32Array(terms);
		this.complete = page.complete && whole;
	}
	get size() {
		return this.#sentences.length / FIELDS;
	}
	/** The first sentences are the page's titles. */
	get titleCount() {
		return Math.min(this.size, titlesOf(this.page).length);
	}
	sentence(id) {
		if (id < 0 || id >= this.size) return void 0;
		const [block = 0, start = 0, end = 0, lead = -1] = this.#sentences.subarray(id * FIELDS, (id + 1) * FIELDS);
		return {
			block: this.#blocks[block],
			start,
			end,
			lead
		};
	}
	textOf(id) {
		const sentence = this.sentence(id);
		return sentence?.block.text.slice(sentence.start, sentence.end) ?? "";
	}
	/** Calls `visit` for each key that a sentence holds, with that key's position among the wanted ones. */
	scan(wanted, visit) {
		const terms = this.#terms;
		let id = 0;
		for (let at = 0; at < terms.length; at += 1) {
			const hash = terms[at];
			const position = hash === 0 ? void 0 : wanted.positionOf(hash);
			if (hash === 0) id += 1;
			if (position !== void 0) visit(id, position);
		}
	}
	/** The positions of the wanted keys that one sentence holds. */
	termsIn(id, wanted) {
		const positions = [];
		for (let at = this.#sentences[id * FIELDS + TERMS_FIELD] ?? -1; this.#terms[at]; at += 1) {
			const position = wanted.positionOf(this.#terms[at]);
			if (position !== void 0) positions.push(position);
		}
		return positions;
	}
};
function titlesOf(page) {
	return page.titles.filter((title) => title.trim()).slice(0, MAX_TITLES).map((title) => ({
		kind: "heading",
		text: title.slice(0, MAX_SENTENCE_CHARS),
		main: false
	}));
}
/** Where to end a stretch that begins at `start` and may be `length` long: at the best break in its second half. */
function endOfStretch(text, start, length) {
	if (text.length - start <= length) return text.length;
	const middle = start + length / 2;
	const secondHalf = text.slice(middle, start + length);
	for (const mark of [
		"。",
		". ",
		"\n",
		"；",
		"; ",
		"，",
		", ",
		" "
	]) {
		const at = secondHalf.lastIndexOf(mark);
		if (at >= 0) return middle + at + mark.length;
	}
	return start + length;
}
function* stretchesOf(text, length) {
	for (let start = 0; start < text.length;) {
		const end = endOfStretch(text, start, length);
		yield [start, text.slice(start, end)];
		start = end;
	}
}
/** Pages are also laid out with tables. A long row, or one of a single cell, is running text. */
function isTableRow(block) {
	return block?.kind === "row" && block.text.length <= MAX_SENTENCE_CHARS && block.text.includes("|");
}
/** The start and end of each sentence. Rows and headings are kept whole. */
function* spansOf(text, kind) {
	for (const [offset, stretch] of stretchesOf(text, STRETCH_CHARS)) {
		const unwrapped = kind === "code" ? stretch : stretch.replace(/\n(?=\p{Ll})/gu, " ");
		const isWhole = kind === "heading" || isTableRow({
			kind,
			text
		});
		for (const { start, end } of isWhole ? [{
			start: 0,
			end: stretch.length
		}] : sentenceRanges(unwrapped)) for (const [partStart, part] of stretchesOf(stretch.slice(start, end), MAX_SENTENCE_CHARS)) yield [offset + start + partStart, offset + start + partStart + part.length];
	}
}
/** The lead of a block's sentences, given the block before it and that block's last sentence. */
function leadOf(block, previous, last) {
	if (block.kind === "row" && previous?.kind === "row") return last.lead === last.heading ? last.id : last.lead;
	if (block.kind !== "item" || !previous) return last.heading;
	if (previous.kind === "item") return last.lead;
	return previous.kind === "paragraph" ? last.id : last.heading;
}
function* build(page) {
	const blocks = titlesOf(page).concat(page.blocks);
	const fields = [];
	const terms = [];
	const last = {
		id: -1,
		lead: -1,
		heading: -1
	};
	let chars = 0;
	let nextPause = 0;
	for (const [blockNumber, block] of blocks.entries()) {
		last.lead = leadOf(block, blocks[blockNumber - 1], last);
		for (const [start, end] of spansOf(block.text, block.kind)) {
			if (chars > MAX_INDEXED_CHARS || last.id + 1 >= MAX_SENTENCES) return new PageIndex(page, blocks, fields, terms, false);
			const keys = termsOf(tokenize(block.text.slice(start, end))).map(({ key }) => hashOf(key));
			fields.push(blockNumber, start, end, last.lead, terms.length);
			terms.push(...new Set(keys), 0);
			last.id += 1;
			chars += end - start;
			if (chars >= nextPause) {
				nextPause = chars + Math.min(chars, STEP_CHARS);
				yield;
			}
		}
		if (block.kind === "heading") last.heading = last.id;
	}
	return new PageIndex(page, blocks, fields, terms, true);
}
const indexes = /* @__PURE__ */ new WeakMap();
/** Takes the next step, which callers who index the same page at once share. Gives the index when it is ready. */
function advance(page) {
	const state = indexes.get(page) ?? build(page);
	if (state instanceof PageIndex) return state;
	const step = state.next();
	indexes.set(page, step.done ? step.value : state);
	return step.done ? step.value : void 0;
}
/** Indexes a page a few milliseconds at a time, for a caller that must not hold up the event loop. */
function* indexInSteps(page) {
	while (!advance(page)) yield;
}
function indexOf(page) {
	let index = advance(page);
	while (!index) index = advance(page);
	return index;
}
// src/check/prepare.ts
/**
* A step gives way to work that arrives up to this much later. It must not wait for good, or a busy process would keep
* every page that it had meant to index.
*/
const GIVE_WAY_MS = 1e3;
/** Indexes a page for the judging of sentences, and leaves off as soon as that is no longer wanted. */
async function indexInSpareTime(page, isWanted) {
	const steps = indexInSteps(page);
	let isDone = false;
	const step = () => !isWanted() || steps.next().done === true;
	while (!isDone) isDone = await inTurn(step, performance.now() + GIVE_WAY_MS);
}
/** Indexes held pages, so that a later check of a text that cites them is quick. */
async function prepareForClaims(held, keys) {
	for (const key of keys) {
		const fetched = held.get(key);
		if (fetched?.kind === "answered" && fetched.page) await indexInSpareTime(fetched.page, () => held.has(key));
	}
}
// src/text/link-marks.ts
/** Stands where a dead or refused link was. */
const REMOVED_MARK = "(link removed)";
/** Follows a link or a marker whose page is not what it was cited as. */
const MISMATCH_MARK = "(mismatch)";
export { withMeasure as C, measureIn as S, OPPOSITES as _, indexInSteps as a, hashOf as b, spansOf as c, keyOfWord as d, termsOf as f, HAN_SURNAMES as g, HAN_PLACES as h, prepareForClaims as i, isCommon as l, ALIASES as m, REMOVED_MARK as n, indexOf as o, tokenize as p, indexInSpareTime as r, isTableRow as s, MISMATCH_MARK as t, isContent as u, simplified as v, figuresIn as x, WantedKeys as y };
