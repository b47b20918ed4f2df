import { c as DIGITS_WITH_HAN_SCALE, d as ORDINALS, f as readDigits, l as ENGLISH_NUMERAL, m as readHanNumeral, o as takeDates, p as readEnglishNumeral, s as DIGITS, u as HAN_NUMERAL } from "./dates.js";
import { t as UsageError } from "./errors.js";
import { a as MAX_STATEMENT_CHARS } from "./limits.js";
import { a as phrase, i as oneLine } from "./sanitize.js";
import { n as exponentOf, r as raised } from "./typeset.js";
import { a as wordSet, i as weight, n as fold, r as normal } from "./words.js";
import { t as sentenceRanges } from "./sentences.js";
import { t as countWhile } from "./sorted.js";
import { a as detached, o as inBlocks, t as assemblePage, u as withoutStackedMarks } from "./assemble.js";
import { t as parseJson } from "./json3.js";
import { t as documentOf } from "./document.js";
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
		"m²|m2|square metres|square meters|平方米"
	],
	[
		"area",
		1e-4,
		"cm²|cm2"
	],
	[
		"area",
		1e6,
		"km²|km2|sq km|square kilometres|square kilometers|平方公里|平方千米"
	],
	[
		"area",
		.092903,
		"sq ft|ft²|ft2|square feet|平方英尺"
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
		"ml|cm³|cm3|millilitres|milliliters|毫升"
	],
	[
		"volume",
		1,
		"litres|liters|litre|liter|升"
	],
	[
		"volume",
		1e3,
		"m³|m3|cubic metres|cubic meters|立方米"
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
		const after = patterns.map(({ name, escaped }) => /[a-z\d]$/.test(name) ? `${escaped}\\b` : escaped);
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
const EXPONENT = String.raw`(?:⁻?[⁰¹²³⁴-⁹]{1,3}|\^[-−]?\d{1,3}|\^\{[-−]?\d{1,3}\})`;
const PART_OF_ONE = "(?: ?[¼-¾⅐-⅞]|[ +](?:1[/⁄][2348]|2[/⁄]3|3[/⁄][48]|[57][/⁄]8)(?![\\d/]))";
/** The mark of a footnote, which may stand between a number and its scale. */
const RAISED_MARK = /^⁽?[⁰¹²³⁴-⁹]+⁾?/;
/** A minus, but no hyphen, no dash of a range and no sign between two numbers. */
const MINUS_BEFORE = /(?:(?:^|[\s(（:：=≈~|为至到])-|(?:^|[^\d\s%] |[(（:：=|为至到])–|(?<![\d%])−|(?:^|[^\d\s%)] ?)− |零下)$/;
/** A sign between a currency and its number: $-12, and the accountant's $(12). */
const INNER_SIGN = /(?<=\p{Sc}) ?[-−–(]$/u;
const NUMBER = new RegExp([
	`(?<mantissa>\\d{1,3}(?:\\.\\d{1,20})?) ?[×x·⋅*] ?10(?<exponent>${EXPONENT})`,
	`(?<whole>\\d{1,6})(?<part>${PART_OF_ONE})`,
	String.raw`(?<code>10${EXPONENT}|\d+(?:\.\d+){2,}|\d{1,2}(?::\d\d){1,2}(?!\d))`,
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
/** 700.000 is 700 in English, and 700,000 in much of Europe. */
const POINTED_THOUSANDS = /^[1-9]\d{0,2}(?:\.\d{3})+$/;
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
	if (parts.mantissa && parts.exponent) {
		const [{ value, step }, power] = [readDigits(parts.mantissa), 10 ** exponentOf(parts.exponent)];
		return {
			value: value * power,
			step: step * power
		};
	}
	if (parts.whole && parts.part) {
		const [above = 0, below = 1] = parts.part.normalize("NFKC").split(/[/⁄]/).map(Number);
		return {
			value: Number(parts.whole) + above / below,
			step: .01
		};
	}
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
	const afterMark = end + (RAISED_MARK.exec(text.slice(end, end + 5))?.[0].length ?? 0);
	if (afterMark > end && (SCALES.after(text, afterMark) ?? UNITS.after(text, afterMark))) end = afterMark;
	const innerSign = INNER_SIGN.exec(text.slice(Math.max(0, start - 3), start))?.[0] ?? "";
	const currency = CURRENCIES.before(text, start - innerSign.length);
	const isHanOrdinal = text[start - 1] === "第";
	const first = start - (currency ? currency.length + innerSign.length : 0) - Number(isHanOrdinal);
	if (innerSign.endsWith("(") && text[end] === ")") end += 1;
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
	const negative = innerSign !== "" || MINUS_BEFORE.test(text.slice(Math.max(0, first - 4), first));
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
	if (POINTED_THOUSANDS.test(written)) others.push({
		...scaled(quantity, 1e3),
		continental: true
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
/** 10⁶ is also written 10^6, and "a million". */
function readPower(start, written, exponent) {
	const code = {
		kind: "code",
		code: `10${raised(String(exponent))}`
	};
	const amount = {
		kind: "quantity",
		value: 10 ** exponent,
		step: 10 ** exponent
	};
	return {
		text: written,
		start,
		end: start + written.length,
		values: [code, amount]
	};
}
/** "15:00" is also written "3:00", "15" and "3". */
function readCode(start, code) {
	const exponent = /^10(\D.*)/.exec(code)?.[1];
	if (exponent && !/^[.:]/.test(exponent)) return readPower(start, code, exponentOf(exponent));
	const [, hour, minutes] = /^(\d+):(\d\d)$/.exec(code) ?? [];
	const others = (hour ? [Number(hour), Number(hour) % 12 || 12] : []).map((value) => minutes === "00" ? {
		kind: "quantity",
		value,
		step: 1
	} : {
		kind: "code",
		code: `${value}:${minutes}`
	});
	if (POINTED_THOUSANDS.test(code)) others.push({
		kind: "quantity",
		...readDigits(code.replaceAll(".", ""))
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
/** The one number that two figures may be the halves of: "12 500", or "3,5" with a decimal comma. */
function asOneNumber(first, second, between) {
	const [high, low] = [first.values.at(-1), second.values[0]];
	if (high?.kind !== "quantity" || low.kind !== "quantity" || !/\d$/.test(first.text)) return void 0;
	const digits = /^\d+/.exec(second.text)?.[0] ?? "";
	const unit = high.unit ?? low.unit;
	if (between === " " && /^\D*\d{1,3}$/.test(first.text) && digits.length === 3 && low.value < 1e3) return {
		...low,
		value: 1e3 * high.value + low.value,
		unit
	};
	if (between !== "," || !/^\d\d?$/.test(digits)) return void 0;
	const step = low.step / 10 ** digits.length;
	return {
		...low,
		value: high.value * low.step + Number(digits) * step,
		step,
		unit,
		continental: true
	};
}
/** Two figures in a row may be a range, or one number. */
function readTogether(first, second, between) {
	if (RANGE_LINK.test(between)) return asRange(first, second);
	const whole = asOneNumber(first, second, between);
	if (!whole) return [first, second];
	return [{
		...first,
		values: [...first.values, whole]
	}, {
		...second,
		values: [...second.values, whole]
	}];
}
/** In "1 234 567" the last group completes the number, which each group before it may then mean too. */
function shareWholeNumber(figures, text) {
	const last = figures.at(-1);
	const whole = last?.values.at(-1);
	if (!last || whole?.kind !== "quantity" || whole.value < 1e6 || last.values.length < 2) return;
	const groups = /\d{1,3}(?: \d{3}){1,5} $/.exec(text.slice(Math.max(0, last.start - 24), last.start))?.[0] ?? "";
	for (let at = figures.length - 3; at >= 0; at -= 1) {
		const figure = figures[at];
		if (!figure || figure.end <= last.start - groups.length) return;
		figures[at] = {
			...figure,
			values: [...figure.values, whole]
		};
	}
}
/** Full-width digits and letters and odd spaces and hyphens in their plain forms, at the same offsets. */
function inPlainForms(text) {
	return text.replace(/[０-９Ａ-Ｚａ-ｚ％＄．]/g, (wide) => wide.normalize("NFKC")).replace(/[\u00a0\u3000\t]/g, " ").replace(/[\u2010-\u2012﹣－]/g, "-");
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
		shareWholeNumber(figures, rest);
		NUMBER.lastIndex = figure.end;
	}
	return dates.length > 0 ? [...figures, ...dates].toSorted((a, b) => a.start - b.start) : figures;
}
// src/text/stem.ts
const BASE_FORMS = new Map(`
  rise,rose,risen grow,grew,grown fall,fell,fallen begin,began,begun buy,bought die,died,dies,dying win,won lose,lost
  write,wrote,written make,made take,took,taken give,gave,given go,goes,went,gone come,came become,became get,got
  say,said tell,told know,knew,known think,thought see,saw,seen show,shown hold,held lead,led build,built sell,sold
  pay,paid spend,spent send,sent keep,kept meet,met run,ran bring,brought teach,taught catch,caught fight,fought
  choose,chose,chosen speak,spoke,spoken break,broke,broken draw,drew,drawn drive,drove,driven eat,ate,eaten
  fly,flew,flown child,children man,men woman,women colour,color centre,center
`.trim().split(/\s+/).map((row) => row.split(",")).flatMap(([base = "", ...forms]) => forms.map((form) => [form, base])));
const PLURAL = /(?<=..[^isu])s$/;
const VERB_ENDING = /(?<=[aeiouy].*)(?:(?<!e)ed|ing)$/;
const DOUBLED_CONSONANT = /(?<=..)([^aeioulsz])\1$/;
/** One syllable with a short vowel. Its silent e tells "plane" from "plan", and so is kept. */
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
/** The same for all forms of a word, which is given in lower case. */
function stemOf(word) {
	const base = BASE_FORMS.get(word) ?? word;
	if (!/^[a-z]{4,}$/.test(base)) return base;
	const singular = base.replace(/(?<=..)ie[sd]$/, "y").replace(PLURAL, "");
	const root = singular.replace(VERB_ENDING, "");
	if (root !== singular) return SHORT_SYLLABLE.test(root) ? `${root}e` : root.replace(DOUBLED_CONSONANT, "$1");
	const withoutE = root.replace(/e$/, "");
	return SHORT_SYLLABLE.test(withoutE) || withoutE.endsWith("e") ? root : withoutE;
}
// src/text/traditional.ts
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
// src/text/vocabulary.ts
/** Words that carry grammar, or that join a sentence to the one before it. A page need not have them. */
const FILLERS = wordSet(`
  a an the of to in on at by for from with as into onto upon about around over than per via within through during
  and or but while whereas so yet if then because since though although when where which who whom whose that what
  how why whether is are was were be been being am has have had having do does did will would shall should can could
  may might must it its this these those there here he him his she her hers they them their theirs we us our you your
  i me my s t ll ve re d m itself himself herself themselves also too very just such some any each both either other
  another however additionally furthermore moreover therefore thus hence overall finally lastly meanwhile instead
  indeed yes according example instance including include includes included like etc up out well mr mrs ms dr
  的 了 是 为 在 和 与 及 或 等 也 都 就 而 并 且 其 这 那 该 之 着 把 被 将 则 还 但 吗 呢 吧 啊 它 他 她 们 我 你 您
  此外 另外 同时 因此 所以 首先 其次 最后 然后 然而 例如 比如 总之 以及 其中 根据 可以 一个 一种 一些 通过 进行 包括 因为 由于
  总的来说 综上所述 具体来说 一般来说 需要注意的是 值得注意的是 另一方面 一方面 如果 对于 为了 从而 不过 不仅 不但 无论 不管
`);
/** Words that begin a new clause. */
const CONJUNCTIONS = wordSet("and or but while whereas than versus vs 和 与 而 但 以及");
/** Words so common that finding one on a page says little. */
const COMMON_WORDS = wordSet(`
  use make take get give go come put keep let say tell know think see look find show call help need want try work
  provide offer allow become consider involve mean note state report suggest describe refer base lead cause result
  depend follow ensure remain continue serve feature receive hold play occur require create add start begin
  thing way time people person part type kind number lot range variety factor reason option case fact point term
  place area form level amount total addition order name source information
  new good important different various several many much more most all same certain specific common general main
  major key popular possible able available likely great large high current currently recent recently often usually
  typically generally commonly sometimes now still even later already actually especially particularly rather
  between among after before against across along due
`);
/** "n't" is joined on without its apostrophe. */
const NEGATIONS = wordSet("no not never none nor neither nobody nothing nowhere without cannot non", "dont doesnt didnt isnt arent wasnt werent wont cant couldnt shouldnt wouldnt hasnt havent hadnt", "nicht kein keine keinen nie ohne pas jamais sans nunca sin nao sem niet geen не нет без", "不 未 没 沒 没有 无 無 无法 非 并非 勿 否");
/** Chinese words that hold a negating or a filler character, and are neither. */
const HAN_COMPOUNDS = wordSet(`
  不断 不同 不少 不久 不错 不得不 不禁 不只 不止 不论 不锈钢 不动产 差不多 是不是 能不能 会不会 要不要 有没有 是否
  无线 无数 无疑 无比 无人机 无限 无锡 未来 非常 非洲 南非 除非 沉没 淹没 没收
`);
// src/text/tokens.ts
const UNSPACED = "\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af\\u0e00-\\u0e7f";
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`);
const HAN_PHRASES = [
	...FILLERS,
	...NEGATIONS,
	...HAN_COMPOUNDS
].filter((word) => word.length > 1 && UNSPACED_START.test(word)).toSorted((a, b) => b.length - a.length);
const LETTER = `[^\\P{L}${UNSPACED}]`;
const PAUSE = "[,;:()，；：（）、|—。!?！？]|\\.(?= )| [-–] ";
/** These deny nothing: "not only", and the "No." before a number. */
const NO_DENIAL = "[Nn]ot (?:only|just)\\b|[Nn]o\\.(?= ?\\0)";
const WORDS = [
	"[A-Za-z]{2,6}[nN]['’][tT]\\b",
	"(?:[A-Za-z]\\.){2,6}",
	`${LETTER}(?:${LETTER}|\\p{M})*(?:\\+\\+|#(?!\\w))?`,
	...HAN_PHRASES,
	`[${UNSPACED}]`
];
const PIECE = new RegExp(`(${PAUSE})|(${NO_DENIAL})|${WORDS.join("|")}`, "gu");
const FOOTNOTE_MARK = /\[\d{1,3}(?:[,–-] ?\d{1,3}){0,9}\]/g;
/** Such as WHO or IT, which are names though they are spelt like fillers. */
const ACRONYM = /^[A-Z]{2,4}$/;
/** A longer run of letters is no word, and is known by its start. */
const MAX_WORD_CHARS = 60;
const MAX_REMEMBERED_WORDS = 2e4;
/** Stemming is most of the cost of indexing a page, and pages repeat their words. */
const rememberedWords = /* @__PURE__ */ new Map();
function readWord(written) {
	const word = normal(written.slice(0, MAX_WORD_CHARS)).replace(/[.'’]/g, "");
	if (NEGATIONS.has(word)) return {
		kind: "negation",
		stem: "not"
	};
	return FILLERS.has(word) ? {
		kind: "filler",
		stem: word
	} : {
		kind: "word",
		stem: stemOf(word)
	};
}
function rememberedWord(written) {
	let word = rememberedWords.get(written);
	if (!word) {
		const copy = structuredClone(written);
		word = readWord(copy);
		if (rememberedWords.size >= MAX_REMEMBERED_WORDS) rememberedWords.clear();
		rememberedWords.set(copy, word);
	}
	return word;
}
/** The exact value first, then what other spellings of it would share. */
function keysOfValue(value) {
	if (value.kind === "code") return [`#${value.code}`];
	if (value.kind === "quantity") {
		const exact = `#${Number(value.value.toPrecision(12))}`;
		return value.year ? [exact] : [exact, `~${(value.value * (value.unit?.size ?? 1)).toPrecision(2)}`];
	}
	const year = value.year === void 0 ? [] : [`#${value.year}`];
	return value.month === void 0 ? year : [
		`#${value.month}/${value.day ?? ""}`,
		`#${value.month}/`,
		...year
	];
}
/** The keys under which a figure is found on a page. */
function keysOfFigure({ values }) {
	return [...new Set(values.flatMap(keysOfValue))];
}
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
	const hasSmallLetters = /\p{Ll}|\p{sc=Han}/u.test(text);
	const figures = figuresIn(text);
	const tokens = [];
	let clause = 0;
	let nextFigure = 0;
	function add({ kind, stem }, written, start, figure) {
		const end = figure?.end ?? start + written.length;
		const unspaced = !figure && UNSPACED_START.test(written);
		tokens.push({
			kind,
			stem,
			text: written,
			start,
			end,
			clause,
			unspaced,
			figure
		});
	}
	function addFiguresBefore(offset) {
		for (let figure = figures[nextFigure]; figure && figure.start < offset; figure = figures[nextFigure]) {
			const [stem = ""] = keysOfValue(figure.values[0]);
			add({
				kind: "figure",
				stem
			}, asWritten(figure, text, sentence), figure.start, figure);
			nextFigure += 1;
		}
	}
	function addWord(written, start) {
		const word = rememberedWord(written);
		const isAcronym = word.kind === "filler" && hasSmallLetters && (ACRONYM.test(written) || written.includes("."));
		if (CONJUNCTIONS.has(written)) clause += 1;
		if (isAcronym) add({
			...word,
			kind: "word"
		}, written, start);
		else if (word.kind !== "word" || !UNSPACED_START.test(written)) add(word, written, start);
		else for (const [at, character] of [...written].entries()) add({
			...word,
			stem: character
		}, character, start + at);
	}
	for (const { 0: piece, 1: pause, 2: noDenial, index } of withoutFigures(text, figures).matchAll(PIECE)) {
		addFiguresBefore(index);
		if (pause) clause += 1;
		else if (noDenial) add({
			kind: "filler",
			stem: piece.toLowerCase()
		}, piece, index);
		else addWord(piece, index);
	}
	addFiguresBefore(text.length);
	return tokens;
}
const COMMON_STEMS = new Set([...COMMON_WORDS].map(stemOf));
function isContent(token) {
	return token.kind === "word" || token.kind === "figure";
}
/** How many words and figures some tokens make. Two Chinese characters count as one. */
function sizeOf(tokens) {
	return tokens.filter(isContent).reduce((sum, { unspaced }) => sum + (unspaced ? .5 : 1), 0);
}
function isCommon(token) {
	return COMMON_STEMS.has(token.stem);
}
function isCapitalised(token) {
	return token.kind === "word" && /\p{Lu}/u.test(token.text);
}
function areJoined(first, second) {
	if (first?.kind !== "word" || second?.kind !== "word") return false;
	return first.unspaced && second.unspaced && first.clause === second.clause;
}
/** With repeats. Chinese is searched by pairs of characters, as it has no spaces to show its words. */
function termsOf(tokens) {
	const found = [];
	for (const [index, token] of tokens.entries()) {
		const next = tokens[index + 1];
		if (token.figure) found.push(...keysOfFigure(token.figure).map((key) => ({
			key,
			token
		})));
		else if (next && areJoined(token, next)) found.push({
			key: token.stem + next.stem,
			token
		});
		else if (token.kind === "word" && !areJoined(tokens[index - 1], token)) found.push({
			key: token.stem,
			token
		});
	}
	return found;
}
/** The words and figures that carry a text's meaning, each in the form that all its spellings share. */
function terms(text) {
	const isOwnKey = ({ key, token }) => !token.figure || key === token.stem;
	return termsOf(tokenize(text)).filter(isOwnKey).map(({ key }) => key);
}
/** All words of a text in lower case, with its figures and each of its Chinese characters. */
function words(text) {
	return tokenize(text).map((token) => normal(token.text));
}
// src/text/clip.ts
/** At most `length` characters of `text`, around `focus`, without cutting through a word or a character. */
function clip(text, focus, length) {
	if (text.length <= length) return text;
	const start = Math.max(0, Math.min(Math.round(focus - length / 2), text.length - length));
	let part = text.slice(start, start + length);
	if (start > 0) part = part.replace(/^(?:[\x21-\x7e]{1,30}|[\udc00-\udfff])/, "");
	if (start + length < text.length) part = part.replace(/(?:[\x21-\x7e]{1,30}|[\ud800-\udbff])$/, "");
	return part.trim();
}
/** The evidence, cut down to some of its own words. */
function narrowed({ page, range, text }, words) {
	const start = range.start + text.indexOf(words);
	return {
		page,
		range: {
			start,
			end: start + words.length
		},
		text: words
	};
}
// src/analyse/per-page.ts
/** Remembers what `derive` gives for each page, for as long as the page is held. One page may be cited many times. */
function oncePerPage(derive) {
	const values = /* @__PURE__ */ new WeakMap();
	return (page, ...rest) => {
		const value = values.get(page) ?? derive(page, ...rest);
		values.set(page, value);
		return value;
	};
}
// src/analyse/passages/postings.ts
/** More than a page has sentences. */
const ID_RANGE = 2 ** 16;
/** FNV-1a. */
function hashOf(term) {
	let hash = 2166136261;
	for (let index = 0; index < term.length; index += 1) hash = Math.imul(hash ^ term.charCodeAt(index), 16777619);
	return hash >>> 0;
}
/**
* Which sentences hold which term. Each pair is one number in a sorted array, since a `Map` of terms would take
* several times the memory of the page.
*/
var Postings = class {
	#pairs;
	constructor(sentences, termsOf) {
		const pairs = [];
		for (let id = 0; id < sentences; id += 1) for (const term of new Set(termsOf(id))) pairs.push(hashOf(term) * ID_RANGE + id);
		this.#pairs = new Float64Array(pairs).sort();
	}
	holdersOf(term) {
		const base = hashOf(term) * ID_RANGE;
		const start = countWhile(this.#pairs, (pair) => pair < base);
		const end = countWhile(this.#pairs, (pair) => pair < base + ID_RANGE);
		return Array.from(this.#pairs.subarray(start, end), (pair) => pair - base);
	}
};
// src/text/figures-compare.ts
/**
* From best to worst.
* - `same`: equal, or a fair rounding or bound of what is stated.
* - `yearless`: the same day or month, but the page gives no year with it.
* - `near`: neither borne out nor contradicted, such as a coarse rounding.
* - `different`: another value of the same kind.
* - `unrelated`: of another kind, such as a length and a price.
*/
const AGREEMENTS = [
	"same",
	"yearless",
	"near",
	"different",
	"unrelated"
];
/** How far "about" reaches, as a share of the value. */
const ABOUT_SHARE = .1;
/** A figure in another unit is always rounded, and may be off by this share. */
const CONVERSION_SHARE = .05;
/** "More than 400" is a fair account of 412 and of 700, and tells nothing about 40,000. */
const BOUND_FACTOR = 2;
/** The zeros of 4,200,000 stand for rounding. That of 420 may be meant. */
const MIN_ROUNDED_ZEROS = 2;
function equal(a, b) {
	return Math.abs(a - b) <= 1e-12 * Math.max(a, b);
}
/** The worth of the last digit that is not a trailing zero. */
function coarsestStep({ value, step }) {
	let coarsest = step;
	while (step >= 1 && value > 0 && Number.isFinite(value) && Math.round(value / coarsest) % 10 === 0) coarsest *= 10;
	return coarsest;
}
function compareRounded(claimed, stated) {
	const distance = Math.abs(claimed.value - stated.value);
	const roundsTo = (step) => distance <= step / 2 * (1 + 1e-9);
	const hasDigits = (step) => claimed.value / step >= 10;
	const coarsest = coarsestStep(claimed);
	const isConverted = claimed.unit?.size !== stated.unit?.size && claimed.unit && stated.unit;
	if (roundsTo(claimed.step)) return hasDigits(claimed.step) || isConverted && distance <= CONVERSION_SHARE * stated.value ? "same" : "near";
	const zerosAreRounding = isConverted || coarsest >= stated.step * 10 ** MIN_ROUNDED_ZEROS;
	if (roundsTo(coarsest) && hasDigits(coarsest) && zerosAreRounding) return "same";
	if (roundsTo(coarsest) && distance <= ABOUT_SHARE * stated.value) return "near";
	return stated.step > claimed.step && roundsTo(stated.step) ? "near" : "different";
}
function compareAmounts(claimed, stated) {
	const isOpposed = [claimed.bound, stated.bound].toSorted().join() === "over,under";
	if (equal(claimed.value, stated.value)) return isOpposed ? "different" : "same";
	if (claimed.year && stated.year || claimed.unit?.dimension === "ordinal") return "different";
	const ratio = stated.value / claimed.value;
	const isClose = Math.abs(ratio - 1) <= ABOUT_SHARE;
	if (claimed.bound === stated.bound) return compareRounded(claimed, stated);
	switch (claimed.bound) {
		case "about": return isClose ? "same" : compareRounded(claimed, stated);
		case "over":
			if (ratio < 1) return stated.bound === "about" && isClose ? "near" : "different";
			return ratio <= BOUND_FACTOR && !isOpposed ? "same" : "near";
		case "under":
			if (ratio > 1) return stated.bound === "about" && isClose ? "near" : "different";
			return ratio >= 1 / BOUND_FACTOR && !isOpposed ? "same" : "near";
		case void 0: {
			const rounded = compareRounded(claimed, stated);
			return rounded === "different" && isClose ? "near" : rounded;
		}
	}
}
/** `stated` in the unit of `claimed`, if one can be turned into the other. */
function converted(stated, claimed) {
	const [from, to] = [stated.unit, claimed.unit];
	const signed = stated.negative ? -stated.value : stated.value;
	const inDegrees = (degrees) => ({
		...stated,
		value: Math.abs(degrees),
		negative: degrees < 0
	});
	if (from?.dimension === "fahrenheit" && to?.dimension === "celsius") return inDegrees((signed - 32) / 1.8);
	if (from?.dimension === "celsius" && to?.dimension === "fahrenheit") return inDegrees(signed * 1.8 + 32);
	if (from?.dimension !== to?.dimension) return void 0;
	const factor = (from?.size ?? 1) / (to?.size ?? 1);
	return {
		...stated,
		value: stated.value * factor,
		step: stated.step * factor
	};
}
function compareQuantities(claimed, stated) {
	const comparable = converted(stated, claimed);
	if (comparable) {
		const bySize = compareAmounts(claimed, comparable);
		const isInDoubt = Boolean(claimed.negative) !== Boolean(comparable.negative) || Boolean(claimed.continental) !== Boolean(stated.continental);
		const agreement = bySize === "same" && isInDoubt ? "near" : bySize;
		const onlyOneIsYear = Boolean(claimed.year) !== Boolean(stated.year);
		const isEqual = equal(claimed.value, comparable.value);
		return onlyOneIsYear && !isEqual && !claimed.bound ? "unrelated" : agreement;
	}
	const inClaimedUnit = stated.tableScale && !(claimed.unit && stated.unit) ? compareQuantities(claimed, {
		...stated,
		unit: claimed.unit
	}) : "different";
	if (inClaimedUnit === "same" || inClaimedUnit === "near") return inClaimedUnit;
	if (!equal(claimed.value, stated.value)) return "unrelated";
	if (claimed.unit && stated.unit) return "different";
	const hasOtherSign = Boolean(claimed.negative) !== Boolean(stated.negative);
	return claimed.continental || stated.continental || hasOtherSign ? "near" : "same";
}
function compareDates(claimed, stated) {
	if (claimed.decade || stated.decade) {
		if (claimed.year === void 0 || stated.year === void 0) return "unrelated";
		if (Math.floor(claimed.year / 10) !== Math.floor(stated.year / 10)) return "different";
		return claimed.decade ? "same" : "near";
	}
	const claimedParts = [
		"year",
		"month",
		"day"
	].filter((part) => claimed[part] !== void 0);
	const shared = claimedParts.filter((part) => stated[part] !== void 0);
	if (shared.length === 0) return claimed.month === void 0 ? "yearless" : "unrelated";
	if (shared.some((part) => claimed[part] !== stated[part])) return "different";
	if (shared.length === claimedParts.length) return "same";
	return claimedParts.every((part) => part === "year" || shared.includes(part)) ? "yearless" : "near";
}
function asDate(value) {
	if (value.kind === "date") return value;
	return value.kind === "quantity" && value.year ? {
		kind: "date",
		year: value.value
	} : void 0;
}
/** "GPT-4" is also written "GPT 4", where the digit reads as a quantity. */
function asCode(value) {
	if (value.kind === "code") return value.code.replace(/^0(?=\d)/, "");
	if (value.kind === "date" || value.step > 1) return void 0;
	return value.value.toFixed(Math.min(20, Math.round(-Math.log10(value.step))));
}
function compareValues(claimed, stated) {
	if (claimed.kind === "quantity" && stated.kind === "quantity") return compareQuantities(claimed, stated);
	if (claimed.kind === "code" || stated.kind === "code") {
		if (asCode(claimed) === asCode(stated)) return "same";
		return claimed.kind === stated.kind ? "different" : "unrelated";
	}
	const [claimedDate, statedDate] = [asDate(claimed), asDate(stated)];
	return claimedDate && statedDate ? compareDates(claimedDate, statedDate) : "unrelated";
}
/** The best agreement that any meaning of the two figures allows. */
function compareFigures(claimed, stated) {
	let best = AGREEMENTS.length - 1;
	for (const claimedValue of claimed.values) for (const statedValue of stated.values) best = Math.min(best, AGREEMENTS.indexOf(compareValues(claimedValue, statedValue)));
	return AGREEMENTS[best] ?? "unrelated";
}
function withSign(figure, negative) {
	const signed = (value) => value.kind === "quantity" ? {
		...value,
		negative
	} : value;
	const [first, ...others] = figure.values;
	return {
		...figure,
		values: [signed(first), ...others.map(signed)]
	};
}
/** The year of a date, or of a number that is written as one. */
function yearOf(figure) {
	return asDate(figure.values[0])?.year;
}
function isDate(figure) {
	return asDate(figure.values[0]) !== void 0;
}
function isSumOfTwo({ values: [total] }, figures) {
	if (total.kind !== "quantity" || total.year) return false;
	const parts = figures.flatMap(({ values: [value] }) => value.kind === "quantity" && converted(value, total) || []);
	return parts.some((a, index) => parts.slice(index + 1).some((b) => equal(a.value + b.value, total.value)));
}
// src/text/figures-measure.ts
const CURRENCY = String.raw`(?:\p{Sc}|\b(?:usd|eur|gbp|rmb|cny|hkd|inr|jpy|chf|cad|aud|rs\.?))`;
const SCALE_WORD = "(?:thousand|million|billion|trillion|lakh|crore)";
const NOTE = new RegExp([
	String.raw`\bin (?:${CURRENCY} ?)?(${SCALE_WORD})s?\b`,
	String.raw`(?:^|[(,] ?)(${SCALE_WORD})s?(?= ?(?:$|[),])| of (?:\S+ )?(?:dollars|euros|pounds|yen|yuan)| ${CURRENCY})`,
	String.raw`${CURRENCY} ?['’]?(${SCALE_WORD}|mm|mn|mln|bn|tn|000|[kmb])s?(?![\p{L}\d])`,
	String.raw`(?:(?<!\d)['’]|\(|\bin )(000)s?\b`,
	String.raw`(?:单位[:：]? ?|[(（]|^)(?:人民币)?(千|万|百万|千万|亿|十亿)(?=[美港欧日]?元|[人吨股户台辆件)）]|$)`
].join("|"), "giu");
const SHORT_SCALES = {
	"000": "thousand",
	"k": "thousand",
	"m": "million",
	"mm": "million",
	"b": "billion",
	"十亿": "billion"
};
function measureOf(number) {
	const value = figuresIn(number)[0]?.values[0];
	return value?.kind === "quantity" && (value.unit || value.value > 1) ? {
		scale: value.value,
		unit: value.unit
	} : void 0;
}
/** Reads notes such as "(In millions)", "$m" and "单位：万元". A note may name a second scale, for its exceptions. */
function scalesIn(note) {
	return [...note.matchAll(NOTE)].flatMap((found) => {
		const name = found.slice(1).find(Boolean)?.toLowerCase() ?? "";
		const scale = measureOf(`1 ${SHORT_SCALES[name] ?? name}`)?.scale;
		const sign = found[0].search(/\p{Sc}/u);
		const currency = sign < 0 ? CURRENCIES.after(found[0], 0) : CURRENCIES.before(note, found.index + sign + 1);
		return scale ? [{
			scale,
			unit: (currency ?? UNITS.after(note, found.index + found[0].length))?.meaning
		}] : [];
	});
}
/** Reads headings such as `Revenue ($ million)`, `产量（万吨）` and `Share, %`. */
function measureIn(heading) {
	const note = /[(（]([^()（）]{1,30})[)）]|(%|\b(?:thousand|million|billion)s\b)/i.exec(heading);
	const words = (note?.[1] ?? note?.[2] ?? "").replace(/^(?:in |单位[:：]?)/i, "").trim();
	const currency = CURRENCIES.after(words, 0);
	const rest = words.slice(currency?.length ?? 0).replace(/^[ ,]+/, "");
	const measure = words && !/^\d/.test(rest) ? measureOf(`${currency?.name ?? ""}1${rest}`) : void 0;
	return measure && measure.scale > 1 ? measure : scalesIn(heading)[0] ?? measure;
}
/** A percentage, and a figure with a scale of its own, stay as they are. A year may be an amount too. */
function withMeasure(figure, measure) {
	const [value] = figure.values;
	if (value.kind !== "quantity" || value.step > 1 || value.unit?.dimension === "percent") return figure;
	const unit = value.unit ?? measure.unit;
	const measured = {
		...scaled(value, measure.scale),
		unit,
		tableScale: measure.scale > 1
	};
	return {
		...figure,
		values: value.year ? [...figure.values, measured] : [measured, ...figure.values]
	};
}
// src/analyse/passages/table.ts
/** A number that is no year, with at most a unit. */
const AMOUNT = /^\W?(?!\d{4}\s*$)\d[\d,.]*\s?\S{0,8}$/;
/** The same with no unit. Three zeros are a scale. */
const BARE_AMOUNT = /^\W{0,3}(?!\d{4}$|000)\d[\d,.]*\W{0,3}$/;
/** Accounts write a negative amount in brackets. The closing one often has a cell of its own. */
const BRACKETED = /^\p{Sc}? ?\( ?\p{Sc}? ?(?!(?:19|20)\d\d\))\d[\d,.]* ?%? ?\)? ?%?$/u;
/** What a table's scale leaves out, whether or not its note says so. */
const UNSCALED = /\bper (?:\w+ ){0,2}(?:share|unit)\b|\bEPS\b|每股/i;
/** Each cell's text, and where it ends. A Markdown table has a border at each end of a row too. */
function split(row) {
	const cells = Array.from(row.matchAll(/(?<=^|\|)[^|]*/g), ({ 0: text, index }) => ({
		text: text.trim(),
		end: index + text.length
	}));
	return /^\s*\|/.test(row) && row.trimEnd().endsWith("|") ? cells.slice(1, -1) : cells;
}
/** A table of names and values has no header: its first row holds an amount like the others. */
function isHeader(firstRow) {
	return !split(firstRow).some(({ text }) => AMOUNT.test(text));
}
/** The text of a row that may give the whole table its scale. The notes of a header are for their own columns. */
function noteInRow(row, isFirst) {
	const cells = split(row).flatMap(({ text }) => text || []);
	if (cells.some((text) => BARE_AMOUNT.test(text))) return "";
	return isFirst && cells.length > 1 && isHeader(row) ? "" : cells.join(", ");
}
/** A figure takes the scale and the unit that its heading gives, as in "Revenue ($ million)", or else its table's. */
function cellsOf(row, header, scales = []) {
	const cells = split(row);
	const headings = header === void 0 ? [] : split(header).map(({ text }) => text);
	const shift = Math.max(0, cells.length - headings.length);
	const rowMeasure = measureIn(cells[0]?.text ?? "") ?? measureIn(headings[0] ?? "");
	const byColumn = Map.groupBy(tokenize(row), ({ start }) => cells.findIndex(({ end }) => start < end));
	const name = cells[0]?.text ?? "";
	const tableScale = /\bshares\b/i.test(name) ? scales.at(-1) : scales[0];
	let spanning;
	return cells.map(({ text }, column) => {
		const heading = headings[column - shift] ?? "";
		if (heading) spanning = measureIn(heading);
		const isScaled = column > 0 && !UNSCALED.test(`${name} ${heading}`);
		const measure = spanning ?? rowMeasure ?? (isScaled ? tableScale : void 0);
		const read = (token) => {
			if (!token.figure) return token;
			const figure = column > 0 && BRACKETED.test(text) ? withSign(token.figure, true) : token.figure;
			return {
				...token,
				figure: measure ? withMeasure(figure, measure) : figure
			};
		};
		return {
			heading,
			tokens: byColumn.get(column)?.map(read) ?? []
		};
	});
}
// src/analyse/passages/table-scales.ts
/** A longer line is running text. */
const MAX_NOTE_CHARS = 200;
/** A note reaches over this many lines that are no rows, such as a period or the name of a section. */
const MAX_LINES_BETWEEN = 3;
/**
* The scales of each row that stands under such a note. Only in HTML is it sure where a table ends: in a PDF, each
* line of words seems to start a new one.
*/
function scalesOfRows(blocks, knowsTables) {
	const byRow = /* @__PURE__ */ new Map();
	if (!blocks.some(({ kind }) => kind === "row")) return byRow;
	let scales = [];
	let linesBetween = 0;
	let wasUsed = false;
	for (const [at, block] of blocks.entries()) {
		const isRow = block.kind === "row";
		const opensTable = isRow && (block.startsTable === true || blocks[at - 1]?.kind !== "row");
		const endsTable = block.kind === "heading" || (knowsTables ? block.startsTable : /[.。]$/.test(block.text));
		linesBetween = isRow ? 0 : linesBetween + 1;
		if (linesBetween > MAX_LINES_BETWEEN || wasUsed && endsTable) scales = [];
		const note = isRow ? noteInRow(block.text, opensTable) : block.text;
		const noted = note.length <= MAX_NOTE_CHARS ? scalesIn(note) : [];
		if (noted.length > 0) [scales, linesBetween, wasUsed] = [
			noted,
			0,
			false
		];
		wasUsed ||= isRow;
		if (isRow && noted.length === 0 && scales.length > 0) byRow.set(block, scales);
	}
	return byRow;
}
// src/analyse/passages/page-index.ts
/** About 300 printed pages. A longer page counts as cut off here. */
const MAX_INDEXED_CHARS = 1e6;
/** Bounds the cost of a page of very short lines. */
const MAX_INDEXED_SENTENCES = 5e4;
/** A block is parted into sentences this much at a time. */
const STRETCH_CHARS = 8e3;
/** Longer sentences are lists or unpunctuated text, and are read in parts. */
const MAX_SENTENCE_CHARS = 600;
const MAX_TITLES = 3;
/** In the page's text, this stands before each block that has no gap of its own. */
const BLOCK_GAP = "\n";
const FIELDS = 4;
/** Four numbers for each sentence, and one for each of its terms. No text is copied. */
var PageIndex = class {
	page;
	/** The whole page was read and indexed. */
	complete;
	/** The page's titles, then its blocks. */
	#blocks;
	/** Where each block starts in the page's text. */
	#offsets = [];
	/** The block, start, end and lead of each sentence. */
	#sentences;
	#postings;
	#scales;
	constructor(page) {
		this.page = page;
		this.#blocks = titlesOf(page).concat(page.blocks);
		let offset = 0;
		for (const { gap = BLOCK_GAP, text } of this.#blocks) {
			this.#offsets.push(offset + gap.length);
			offset += gap.length + text.length;
		}
		const { fields, isWhole } = splitIntoSentences(this.#blocks);
		this.#sentences = new Int32Array(fields);
		this.complete = page.complete && isWhole;
		this.#scales = scalesOfRows(page.blocks, page.format === "html");
		this.#postings = new Postings(this.size, (id) => termsOf(this.tokensOf(id)).map(({ key }) => key));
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
	/** The sentences from `first` to `last`, as the page has them. */
	passage(first, last) {
		const [firstBlock = 0, start = 0] = this.#sentences.subarray(first * FIELDS);
		const [lastBlock = 0, , end = 0] = this.#sentences.subarray(last * FIELDS);
		const whole = this.#blocks.slice(firstBlock, lastBlock + 1).map(({ gap = BLOCK_GAP, text }, at) => at === 0 ? text : gap + text).join("");
		const offset = this.#offsets[firstBlock] ?? 0;
		const range = {
			start: offset + start,
			end: (this.#offsets[lastBlock] ?? 0) + end
		};
		const text = whole.slice(start, range.end - offset);
		return narrowed({
			page: this.page,
			range,
			text
		}, text.trim());
	}
	/** The header of the table that a sentence is a row of. */
	headerOf(id) {
		const sentence = this.sentence(id);
		if (!sentence || !isTableRow(sentence.block) || !isTableRow(this.sentence(sentence.lead)?.block)) return void 0;
		const firstRow = this.textOf(sentence.lead);
		return isHeader(firstRow) ? firstRow : void 0;
	}
	/** In a table's row, a figure has the scale and the unit that its column gives it. */
	tokensOf(id) {
		const text = this.textOf(id);
		if (!isTableRow(this.sentence(id)?.block)) return tokenize(text);
		return this.cellsOf(id).flatMap(({ tokens }) => tokens);
	}
	cellsOf(id) {
		const block = this.sentence(id)?.block;
		return cellsOf(this.textOf(id), this.headerOf(id), block && this.#scales.get(block));
	}
	/** The sentences that hold a term, in order. */
	holdersOf(term) {
		return this.#postings.holdersOf(term);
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
function* stretchesOf$1(text, length) {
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
	for (const [offset, stretch] of stretchesOf$1(text, STRETCH_CHARS)) {
		const unwrapped = kind === "code" ? stretch : stretch.replace(/\n(?=\p{Ll})/gu, " ");
		const isWhole = kind === "heading" || isTableRow({
			kind,
			text
		});
		for (const { start, end } of isWhole ? [{
			start: 0,
			end: stretch.length
		}] : sentenceRanges(unwrapped)) for (const [partStart, part] of stretchesOf$1(stretch.slice(start, end), MAX_SENTENCE_CHARS)) yield [offset + start + partStart, offset + start + partStart + part.length];
	}
}
/** The lead of a block's sentences, given the block before it and that block's last sentence. */
function leadOf(block, previous, last) {
	if (block.kind === "row" && previous?.kind === "row") return last.lead === last.heading ? last.id : last.lead;
	if (block.kind !== "item" || !previous) return last.heading;
	if (previous.kind === "item") return last.lead;
	return previous.kind === "paragraph" ? last.id : last.heading;
}
function splitIntoSentences(blocks) {
	const fields = [];
	const last = {
		id: -1,
		lead: -1,
		heading: -1
	};
	let chars = 0;
	for (const [blockNumber, block] of blocks.entries()) {
		last.lead = leadOf(block, blocks[blockNumber - 1], last);
		for (const [start, end] of spansOf(block.text, block.kind)) {
			if (chars > MAX_INDEXED_CHARS || last.id + 1 >= MAX_INDEXED_SENTENCES) return {
				fields,
				isWhole: false
			};
			fields.push(blockNumber, start, end, last.lead);
			last.id += 1;
			chars += end - start;
		}
		if (block.kind === "heading") last.heading = last.id;
	}
	return {
		fields,
		isWhole: true
	};
}
const indexOf = oncePerPage((page) => new PageIndex(page));
// src/analyse/passages/rank.ts
/** How fast a term loses weight with the number of parts that hold it. */
const REPEAT_DISCOUNT = .3;
/** A term that is all over a page says little about which part is meant. */
function discounted(weight, holders) {
	return weight / (1 + REPEAT_DISCOUNT * Math.log(Math.max(1, holders)));
}
/** The parts that hold a wanted term, best first. `wanted` gives each term's weight. */
function rank(wanted, holdersOf) {
	const found = /* @__PURE__ */ new Map();
	for (const [term, weight] of wanted) {
		const holders = holdersOf(term);
		const worth = discounted(weight, holders.length);
		for (const id of holders) {
			const part = found.get(id) ?? {
				id,
				terms: [],
				score: 0
			};
			part.terms.push(term);
			part.score += worth;
			found.set(id, part);
		}
	}
	return [...found.values()].sort(byScore);
}
/** The best first, and of equals the earliest. */
function byScore(a, b) {
	return b.score - a.score || a.id - b.id;
}
/** The numbers of the parts that pass a test. */
function idsWhere(parts, holds) {
	const ids = [];
	for (const [id, part] of parts.entries()) if (holds(part)) ids.push(id);
	return ids;
}
// src/analyse/passages/search.ts
/** The weights of terms. An ordinary word weighs 1. */
const COMMON_WEIGHT = .4;
const NAME_WEIGHT = 1.2;
/** What a term counts for when it stands beside a sentence, or in its heading, and not in it. */
const CONTEXT_SHARE = .3;
const HEADER_SHARE = .9;
/** What a term counts for when it is found apart from the rest. */
const DISTANT_SHARE = .6;
/** A title or a menu makes poorer evidence than a sentence of the main text that says the same. */
const TITLE_SHARE = .8;
const SIDE_TEXT_SHARE = .95;
/** These bound the work on a long page, where nearly every sentence shares some word with the text. */
const SHORTLIST_SENTENCES = 40;
const HOLDERS_PER_TERM = 2;
/** Of a long list of sources, only the pages with the best sentences are looked at closely. */
const SHORTLIST_PAGES = 6;
function baseWeight({ token, key }) {
	const isLoneCharacter = token.unspaced && key.length === 1;
	const isRoughFigure = token.figure && (token.figure.weak || key !== token.stem);
	if (isCommon(token) || isLoneCharacter || isRoughFigure) return COMMON_WEIGHT;
	return isCapitalised(token) && token.start > 0 ? NAME_WEIGHT : 1;
}
function weightOf(terms, weights) {
	let sum = 0;
	for (const term of terms) sum += weights.get(term) ?? 0;
	return sum;
}
/** The best sentences, and the best few that hold each term. */
function shortlist(ranked) {
	const holders = /* @__PURE__ */ new Map();
	return ranked.filter(({ terms }, position) => {
		const isAmongFirstHolders = terms.some((term) => (holders.get(term) ?? 0) < HOLDERS_PER_TERM);
		for (const term of terms) holders.set(term, (holders.get(term) ?? 0) + 1);
		return position < SHORTLIST_SENTENCES || isAmongFirstHolders;
	});
}
function hitsOn(index, ranked, weights) {
	const termsById = new Map(ranked.map(({ id, terms }) => [id, terms]));
	const termsAt = (id) => termsById.get(id) ?? [];
	const titles = Array.from({ length: index.titleCount }, (_, id) => termsAt(id)).flat();
	return shortlist(ranked).map(({ id, terms }) => {
		const { block, lead = -1 } = index.sentence(id) ?? {};
		const isRow = isTableRow(block);
		const around = new Set((isRow ? [lead] : [
			lead,
			id - 1,
			id + 1
		]).flatMap(termsAt)).difference(new Set(terms));
		const worth = weightOf(terms, weights) + (isRow ? HEADER_SHARE : CONTEXT_SHARE) * weightOf(around, weights);
		const shareOfText = block?.main ? 1 : SIDE_TEXT_SHARE;
		return {
			index,
			id,
			terms,
			score: worth * (id < index.titleCount ? TITLE_SHARE : shareOfText),
			framing: [...titles, ...termsAt(lead)]
		};
	});
}
function areAdjacent(a, b) {
	return a.index === b.index && Math.abs(a.id - b.id) === 1;
}
/** Starts from the best sentence, and adds whichever brings most of what is still missing. */
function choosePassage(hits, weights, size) {
	const passage = [];
	const missing = new Map(weights);
	for (let next = hits[0]; next && passage.length < size;) {
		passage.push(next);
		for (const term of next.terms) missing.delete(term);
		next = void 0;
		let bestGain = 0;
		for (const hit of hits) {
			let gain = weightOf(hit.terms, missing);
			if (gain <= bestGain) continue;
			if (!passage.some((chosen) => areAdjacent(chosen, hit))) gain *= DISTANT_SHARE;
			if (gain > bestGain) [next, bestGain] = [hit, gain];
		}
	}
	return passage;
}
/** `size` is the most sentences that the passage may have. */
function search(terms, indexes, size) {
	const wanted = new Map(terms.map((term) => [term.key, baseWeight(term)]));
	const counts = /* @__PURE__ */ new Map();
	const rankings = indexes.map((index) => rank(wanted, (term) => {
		const holders = index.holdersOf(term);
		counts.set(term, (counts.get(term) ?? 0) + holders.length);
		return holders;
	}));
	const weights = new Map([...wanted].map(([term, weight]) => [term, discounted(weight, counts.get(term) ?? 0)]));
	const absent = new Set(wanted.keys().filter((term) => !counts.get(term)));
	const bestScoreOn = (at) => weightOf(rankings[at]?.[0]?.terms ?? [], weights);
	const hits = [...indexes.keys()].sort((a, b) => bestScoreOn(b) - bestScoreOn(a)).slice(0, SHORTLIST_PAGES).flatMap((at) => hitsOn(indexes[at], rankings[at] ?? [], weights)).sort(byScore);
	return {
		weights,
		absent,
		hits,
		passage: choosePassage(hits, weights, size)
	};
}
// src/analyse/passages/evidence.ts
/** Stands between a table's header and a row further down. */
const OMISSION = " … ";
const MAX_HEADER_CHARS = 150;
/** A further sentence is shown only if it adds more weight than a common word has. */
const SENTENCE_COST = .42;
/** How many sentences away a further part of the statement is looked for. */
const REACH = 3;
/** A sentence with more of the statement's terms than this is its evidence alone. */
const TELLING_SHARE = .75;
/** The middle of the wanted terms in a text. */
function focusOf(text, wanted) {
	const shared = termsOf(tokenize(text)).filter(({ key }) => wanted.has(key));
	return shared[Math.floor(shared.length / 2)]?.token.start ?? 0;
}
/**
* The sentences from a place up to `last`, as a reader is shown them: a table's row after its header, and a long text
* cut around the wanted terms.
*/
function shownPassage({ index, id }, last, wanted) {
	const whole = index.passage(id, last);
	const cutTo = (length) => whole.text.length <= length ? whole : narrowed(whole, clip(whole.text, focusOf(whole.text, wanted), length));
	const header = index.headerOf(id);
	if (header === void 0) return cutTo(400);
	const opening = index.sentence(id)?.lead === id - 1 && header.length + whole.text.length < 400 ? `${header}\n` : clip(header, 0, MAX_HEADER_CHARS) + OMISSION;
	const rows = cutTo(400 - opening.length);
	return {
		...rows,
		text: opening + rows.text
	};
}
/** The sentence, grown towards the sentences near it that add most of the statement, while there is room. */
function widened({ index, id }, found) {
	let best = {
		passage: index.passage(id, id),
		worth: 0
	};
	const near = found.hits.filter((hit) => hit.index === index && hit.id >= index.titleCount && Math.abs(hit.id - id) <= REACH);
	const ends = [.../* @__PURE__ */ new Set([id, ...near.map((hit) => hit.id)])];
	for (const first of ends.filter((end) => end <= id)) for (const last of ends.filter((end) => end >= id)) {
		const worth = weightOf(new Set(near.flatMap((hit) => hit.id >= first && hit.id <= last ? hit.terms : [])), found.weights) - SENTENCE_COST * (last - first);
		if (worth <= best.worth) continue;
		const passage = index.passage(first, last);
		if (passage.text.length <= 400) best = {
			passage,
			worth
		};
	}
	return best.passage;
}
function evidenceAt(place, found) {
	const { index, id } = place;
	return id < index.titleCount || index.headerOf(id) || index.textOf(id).length > 400 ? shownPassage(place, id, found.weights) : widened(place, found);
}
/**
* What to show of the sentences from a place up to `last`, which a model has pointed to. That is all of their main text,
* since the model may have read any of them, unless one has most of the wanted terms.
*/
function evidenceWithin({ index, id }, last, wanted) {
	const ids = Array.from({ length: last - id + 1 }, (_, step) => id + step);
	const sharedBy = (each) => new Set(terms(index.textOf(each))).intersection(wanted).size;
	const telling = ids.find((each) => sharedBy(each) > TELLING_SHARE * wanted.size);
	const worthShowing = ids.filter((each) => index.sentence(each)?.block.main || sharedBy(each) > 0);
	const shown = telling === void 0 ? worthShowing : [telling];
	return shownPassage({
		index,
		id: shown[0] ?? id
	}, shown.at(-1) ?? last, wanted);
}
// src/analyse/read/plain.ts
const LINE = /([^\r\n]*)(\r\n?|\n|$)/g;
/** The `| --- | :-: |` under a table's head. */
const TABLE_RULE = /^(?=.*\|)[\s|:-]+$/;
function kindOf(line) {
	if (/^#{1,6} /.test(line)) return "heading";
	if (/^\s*(?:[-*•]|\d{1,2}[.)]) /.test(line)) return "item";
	return /^\s*\|| \| /.test(line) ? "row" : "paragraph";
}
/** A paragraph goes on until a blank line, and a list item while its lines begin with a small letter. */
function continues(open, line) {
	if (kindOf(line) !== "paragraph") return false;
	return open.kind === "paragraph" || open.kind === "item" && /^\p{Ll}/u.test(line);
}
/** Where each paragraph, heading, list item and table row stands. */
function* stretchesOf(text) {
	let open;
	for (const { 1: line = "", index: start } of text.matchAll(LINE)) {
		const end = start + line.length;
		const hasWords = line.trim() !== "" && !TABLE_RULE.test(line);
		if (open && hasWords && continues(open, line)) {
			open.end = end;
			continue;
		}
		if (open) yield open;
		open = hasWords ? {
			kind: kindOf(line),
			start,
			end
		} : void 0;
	}
	if (open) yield open;
}
/** `cut` says that the text stops before its end. */
function pageFromText(text, cut = false) {
	const blocks = [];
	let lastEnd = 0;
	for (const { kind, start, end } of stretchesOf(text)) {
		if (blocks.length >= 4e4) return assemblePage({
			format: "text",
			blocks
		}, true);
		for (const [index, part] of inBlocks(withoutStackedMarks(text.slice(start, end))).entries()) {
			const gap = index === 0 ? text.slice(lastEnd, start) : "";
			blocks.push({
				kind,
				text: detached(part),
				main: true,
				gap
			});
		}
		lastEnd = end;
	}
	return assemblePage({
		format: "text",
		blocks
	}, cut);
}
// src/analyse/sentence/attribution.ts
/** A page does not say "according to" of itself, so a sentence need not find those words on it. */
/** The first group of each is the source that is named. */
const ATTRIBUTIONS = [
	/^\s*(?:according to|per|as reported by) ([^,]{2,60}),/i,
	/, (?:according to|as reported by) ([^,]{2,60}?)\W*$/i,
	/^\s*([^,]{2,40}?) (?:reports|reported|says|said|notes|states|writes) that\b/i,
	/^\s*(?:根据|据)([^，,]{0,20}?)的?(?:报道|消息|介绍|显示)?[，,：:]/,
	/^\s*([^，,]{2,12}?)(?:报道称|报道|消息)[，,：:]/
];
/** These mean the cited page, whatever it is called. */
const CITED_PAGE = /^(?:(?:this)?(?:page|article|source|site|website|searchresults)|(?:搜索结果|该文|文章|该网站|网页)?)$/;
/** `labels` are the words of the sentence's links. */
function isOwnName(source, pages, labels) {
	const plain = (name) => fold(name.replace(/^the /i, ""));
	const name = plain(source);
	if (CITED_PAGE.test(name) || labels.some((label) => plain(label) && name.includes(plain(label)))) return true;
	const suffixes = pages.flatMap(({ titles }) => titles.flatMap((title) => title.split(/[|_–—]| - |-(?=\p{sc=Han})/u).slice(1)));
	const siteNames = pages.flatMap(({ siteName }) => siteName ?? []);
	return [...suffixes, ...siteNames].some((own) => plain(own.trim()).startsWith(name));
}
function withoutAttribution(sentence, pages, labels) {
	const [written, source = ""] = ATTRIBUTIONS.map((pattern) => pattern.exec(sentence)).find(Boolean) ?? [];
	const text = written ? sentence.replace(written, "") : sentence;
	if (!written || tokenize(source).some(({ kind }) => kind === "negation" || kind === "figure")) return { text: sentence };
	return isOwnName(source, pages, labels) ? { text } : {
		text,
		otherSource: source
	};
}
// src/analyse/sentence/figures.ts
/** A bound such as "over 400", or a figure in another unit, is looked for in this many of the best sentences. */
const BEST_SENTENCES = 5;
/** Of the sentences that have a figure's digits, this many are read. With more, it counts as on the page. */
const MAX_HOLDERS = 100;
/** Units that running text does not leave out, and that have few spellings. */
const ALWAYS_WRITTEN = wordSet("percent points usd cny eur gbp time");
const MAX_VALUE_TOKENS = 3;
function figuresAt({ index, id }) {
	return index.tokensOf(id).flatMap(({ figure }) => figure ?? []);
}
const unshownFigures = oncePerPage((page) => page.unshown?.flatMap(figuresIn) ?? []);
/** A loss of 12 is also written -12. */
function hasSameSize(claimed, stated) {
	return compareFigures(withSign(claimed, false), withSign(stated, false)) === "same";
}
function dimensionOf({ values: [value] }) {
	return value.kind === "quantity" ? value.unit?.dimension : void 0;
}
/** "One" and "first" often count nothing, and "three reasons" are the writer's own count. */
function needsSource({ text, figure }) {
	const [value] = figure?.values ?? [];
	const isOwnCount = value?.kind === "quantity" && !value.unit && value.value <= 10 && !/\d/.test(text);
	return figure !== void 0 && !figure.weak && !isOwnCount;
}
/** A news page says "today" or "this year" for its own date. */
function isPageDate(figure, { page }) {
	const [published] = isDate(figure) ? figuresIn(page.publishedAt ?? "") : [];
	return published !== void 0 && compareFigures(figure, published) === "same";
}
/** A page that says "on 3 May" leaves the year to its own date, or to its other sentences. */
function givesYear(index, year) {
	return index.page.publishedAt?.startsWith(String(year)) === true || index.holdersOf(`#${year}`).length > 0;
}
/** The figures of a sentence far from the statement's words, as far as they can be the one that is claimed. */
function figuresLike(claimed, place) {
	const { block } = place.index.sentence(place.id) ?? {};
	if (block?.furniture) return [];
	const tokens = place.index.tokensOf(place.id);
	const needsUnit = ALWAYS_WRITTEN.has(dimensionOf(claimed) ?? "") && !isTableRow(block) && tokens.length > MAX_VALUE_TOKENS;
	return tokens.flatMap(({ figure }) => figure && (!needsUnit || dimensionOf(figure)) ? figure : []);
}
function missingPart(token, best, indexes) {
	const figure = token.figure;
	if (best.some((stated) => compareFigures(figure, stated) === "same")) return void 0;
	if (indexes.some((index) => isPageDate(figure, index))) return void 0;
	if (indexes.some(({ page }) => unshownFigures(page).some((stated) => hasSameSize(figure, stated)))) return void 0;
	const keys = keysOfFigure(figure).filter((key) => key === token.stem || key !== `#${yearOf(figure)}`);
	const holders = indexes.flatMap((index) => Array.from(new Set(keys.flatMap((key) => index.holdersOf(key))), (id) => ({
		index,
		id
	})));
	let lacking = token.text;
	for (const place of holders.slice(0, MAX_HOLDERS)) for (const stated of figuresLike(figure, place)) {
		const agreement = compareFigures(figure, stated);
		const hasSameDigits = keysOfFigure(stated).includes(token.stem);
		if (agreement === "same" || agreement === "near" && (hasSameDigits || hasSameSize(figure, stated))) return void 0;
		if (agreement !== "yearless" || !hasSameDigits) continue;
		if (givesYear(place.index, yearOf(figure))) return void 0;
		lacking = String(yearOf(figure));
	}
	return holders.length > MAX_HOLDERS ? void 0 : lacking;
}
/** A figure that a page gives for something else is not missing. */
function missingFigures(statement, found, indexes) {
	const claimed = statement.tokens.filter(needsSource);
	if (claimed.length === 0) return [];
	const best = [.../* @__PURE__ */ new Set([...found.passage, ...found.hits.slice(0, BEST_SENTENCES)])].flatMap(figuresAt);
	return claimed.flatMap((token) => {
		const text = missingPart(token, best, indexes);
		return text ? [{
			token,
			text
		}] : [];
	});
}
// src/text/language.ts
const VOCABULARIES = Object.entries({
	en: "the of and to in is for on with that as at by from it are was be this an a or how what why your you we our its has have will about s",
	de: "der die das und in zu den von mit ist im für auf ein eine nicht dem des sich bei wie wir an am so was vor aus auch",
	fr: "le la les de des du et en un une est pour que dans sur au aux pas par qui d l a",
	es: "el la los las de del y en un una es para que por con se su al lo a",
	pt: "o a os as de do da dos das e em um uma para que por com não no na ao",
	it: "il la le di del della e in un una è per che con non si al gli a",
	nl: "de het een en van in is op te dat voor met zijn niet aan"
}).map(([language, words]) => ({
	language,
	words: new Set(normal(words).split(" "))
}));
const SCRIPTS = {
	Latin: /\p{sc=Latin}/gu,
	Han: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu,
	...Object.fromEntries([
		"Hangul",
		"Cyrillic",
		"Arabic",
		"Devanagari",
		"Thai",
		"Greek",
		"Hebrew",
		"Armenian"
	].map((name) => [name, new RegExp(`\\p{sc=${name}}`, "gu")]))
};
/** Technical text in any script is full of Latin names, so another script wins with this share of the letters. */
const OTHER_SCRIPT_SHARE = .2;
/** Chinese quotes a kana now and then. With one in this many units of weight, the text is Japanese. */
const WEIGHT_PER_KANA = 25;
/** A page's language is known from this many of its common words, and a title's from this many. */
const MIN_COMMON_WORDS = {
	page: 5,
	title: 2
};
function scriptOf(text) {
	const [latin, ...others] = Object.entries(SCRIPTS).map(([name, pattern]) => ({
		name,
		size: weight(text.match(pattern)?.join("") ?? "")
	}));
	const latinSize = latin?.size ?? 0;
	const [other] = others.toSorted((a, b) => b.size - a.size);
	if (!other?.size || other.size < OTHER_SCRIPT_SHARE * (other.size + latinSize)) return latinSize > 0 ? "Latin" : void 0;
	const kana = text.match(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu)?.length ?? 0;
	return other.name === "Han" && kana > other.size / WEIGHT_PER_KANA ? "Japanese" : other.name;
}
/** How many of each language's common words the text has, the likeliest language first. */
function commonWordCounts(text) {
	const all = words(text);
	return VOCABULARIES.map(({ language, words: common }) => ({
		language,
		count: all.filter((word) => common.has(word)).length
	})).toSorted((a, b) => b.count - a.count);
}
function signsOf(text) {
	const script = scriptOf(text);
	return {
		script,
		commonWords: script === "Latin" ? commonWordCounts(text) : []
	};
}
/** True only on good evidence: a title with none of a language's common words could be in any. */
function differInLanguage(title, page) {
	if (!title.script || !page.script) return false;
	if (title.script !== page.script) return true;
	const [ofPage] = page.commonWords;
	const inPageLanguage = title.commonWords.find(({ language }) => language === ofPage?.language)?.count ?? 0;
	const best = title.commonWords[0]?.count ?? 0;
	return (ofPage?.count ?? 0) >= MIN_COMMON_WORDS.page && best >= MIN_COMMON_WORDS.title && best > 2 * inPageLanguage;
}
function inOtherLanguage(title, pageText) {
	return differInLanguage(signsOf(title), signsOf(pageText));
}
// src/analyse/page-language.ts
/** Whether a sentence and a page are in languages whose words cannot be compared. */
const SAMPLE_CHARS = 1500;
/** The sample is taken from this many places, spread over the page. */
const SAMPLE_PLACES = 10;
/** A shorter line may be a name or an address. */
const MIN_PARAGRAPH_CHARS = 30;
const HAN = /\p{sc=Han}/gu;
/** A page with fewer Chinese characters than this has them in a menu or a name. */
const CHINESE_PAGE_SHARE = .1;
function sampleOf(page) {
	const prose = page.blocks.filter(({ main, kind }) => main && kind !== "code");
	const blocks = prose.length > 0 ? prose : page.blocks;
	const stride = Math.max(1, Math.floor(blocks.length / SAMPLE_PLACES));
	const places = blocks.filter((_, index) => index % stride === 0);
	return Array.from(places, (_, place) => blocks.slice(place * stride, (place + 1) * stride).reduce((a, b) => b.text.length > a.text.length ? b : a)).map(({ text }) => text.slice(0, SAMPLE_CHARS / places.length)).join("\n");
}
function count(text, pattern) {
	return text.match(pattern)?.length ?? 0;
}
const languageOf = oncePerPage((page) => {
	const sample = sampleOf(page);
	return {
		isChinese: count(sample, HAN) > CHINESE_PAGE_SHARE * sample.length,
		isEmpty: sample.trim() === "",
		signs: signsOf(sample)
	};
});
/** Whether any of the pages is in another language than the sentence. */
function isInOtherLanguage(sentence, pages) {
	const isChinese = count(sentence, HAN) > 1;
	const signs = signsOf(sentence);
	return pages.map((page) => languageOf(page)).some((page) => isChinese === page.isChinese ? differInLanguage(signs, page.signs) : !page.isEmpty);
}
/** Stricter, for a page in two languages: none of its first paragraphs is in that of the text. */
function lacksLanguageOf(text, page) {
	const paragraphs = page.blocks.filter((block) => block.main && block.text.length >= MIN_PARAGRAPH_CHARS).slice(0, SAMPLE_PLACES);
	const isOther = (paragraph) => inOtherLanguage(text, paragraph.text.slice(0, SAMPLE_CHARS));
	return isInOtherLanguage(text, [page]) && paragraphs.every(isOther);
}
// src/analyse/sentence/names.ts
const CAPITALISED_WORD = /\p{Lu}\p{L}*/gu;
/** Any word has a capital at the start of a sentence or a cell, and after a colon or an opening quotation mark. */
function opensSentence(token, { text, tokens }) {
	return token === tokens[0] || /[:：|"“]\W*$/.test(text.slice(Math.max(0, token.start - 4), token.start));
}
/** Runs of capitalised words. */
function namesIn(part, isUnspaced) {
	const runs = [];
	for (const [index, token] of part.tokens.entries()) {
		if (!isCapitalised(token)) continue;
		const run = runs.at(-1);
		const previous = part.tokens[index - 1];
		if (run && run.at(-1) === previous && previous?.clause === token.clause) run.push(token);
		else runs.push([token]);
	}
	return runs.map((run) => {
		const [first] = run;
		return !isUnspaced && opensSentence(first, part) && !/.\p{Lu}/u.test(first.text) && (run.length === 1 || isCommon(first)) ? run.slice(1) : run;
	});
}
function initialsOf(text) {
	return (text.match(CAPITALISED_WORD) ?? []).map((word) => word[0]).join("");
}
/** The text has the name with other spacing, as initials, or in full where the name is initials. */
function hasOtherSpelling(text, name) {
	const letters = name.replaceAll(".", "");
	if (/^[A-Z]{2,6}$/.test(letters)) return initialsOf(text).includes(letters);
	const initials = initialsOf(name);
	return initials.length > 1 && (text.replaceAll(".", "").includes(initials) || fold(text).includes(fold(name)));
}
/** The names with a word that is on none of the pages, as the statement writes them. */
function missingNames({ parts, unspaced }, { absent, passage }) {
	const passageText = passage.map(({ index, id }) => index.textOf(id)).join(" ");
	const isAbsent = ({ text, stem }) => text.length > 1 && absent.has(stem);
	return parts.flatMap((part) => namesIn(part, unspaced).filter((run) => run.some(isAbsent)).map((run) => part.text.slice(run[0]?.start, run.at(-1)?.end))).filter((name) => !hasOtherSpelling(passageText, name));
}
// src/quirks/phrases/hedges.ts
/** With one of these a sentence asks, supposes or rejects what its other words say. */
const HEDGES = [
	{
		pattern: /[?？]/,
		example: "Do gulls eat puffins?"
	},
	{
		pattern: /\b(may|might|could|would|should)\b/,
		example: "Gulls may eat puffins."
	},
	{
		pattern: /\b(if|unless|whether|provided|assuming|except|until)\b/i,
		example: "It is free if you are a student."
	},
	{
		pattern: /\b(possibl[ey]|probabl[ey]|perhaps|(un)?likely|reportedly|alleged(ly)?|supposedly|rarely|hardly)\b/i,
		example: "The mill is reportedly for sale."
	},
	{
		pattern: /\b(expect(s|ed)|forecasts?|predict(s|ed)|plan(s|ned) to|propos(es|ed)|hop(es|ed)|claim(s|ed)|doubts?)\b/i,
		example: "Sales are expected to rise."
	},
	{
		pattern: /\b(myths?|misconceptions?|hoax|false(ly)?|wrong(ly)?|untrue|debunked|rumou?rs?|den(y|ies|ied))\b/i,
		example: "It is a myth that gulls eat puffins."
	},
	{
		pattern: /\b(refus(es|ed)|fail(s|ed)|unable|lack(s|ed))\b/i,
		example: "The firm failed to pay."
	},
	{
		pattern: /可能|或许|或将|也许|如果|假如|除非|是否|预计|有望|拟|计划|据称|疑似/,
		example: "价格可能上涨。"
	},
	{
		pattern: /谣言|误区|网传|辟谣|否认|禁止|拒绝|负增长/,
		example: "公司否认裁员。"
	}
];
// src/text/diff.ts
/** A pair is worth this much, and one more beside another pair. So an unbroken run wins over scattered words. */
const PAIR_POINTS = 4;
/** What is left beside the longest common subsequence, in order. */
function diff(ours, theirs, isSame = Object.is) {
	const width = theirs.length + 1;
	const pairs = new Uint8Array((ours.length + 1) * width);
	for (const [i, our] of ours.entries()) for (const [j, their] of theirs.entries()) pairs[i * width + j] = Number(isSame(our, their));
	const points = new Uint16Array(pairs.length);
	const pointsAt = (cell) => points[cell] ?? 0;
	const pointsIfPaired = (cell) => {
		if (!pairs[cell]) return 0;
		const isInRun = pairs[cell + width + 1] || pairs[cell - width - 1];
		return PAIR_POINTS + (isInRun ? 1 : 0) + pointsAt(cell + width + 1);
	};
	for (let i = ours.length - 1; i >= 0; i -= 1) for (let cell = i * width + theirs.length - 1; cell >= i * width; cell -= 1) points[cell] = Math.max(pointsAt(cell + width), pointsAt(cell + 1), pointsIfPaired(cell));
	const changes = [];
	let [ourStart, theirStart] = [0, 0];
	const endChange = (ourEnd, theirEnd) => {
		const change = {
			ours: ours.slice(ourStart, ourEnd),
			theirs: theirs.slice(theirStart, theirEnd)
		};
		if (change.ours.length + change.theirs.length > 0) changes.push({
			...change,
			ourStart,
			theirStart
		});
		ourStart = ourEnd + 1;
		theirStart = theirEnd + 1;
	};
	for (let cell = 0; pointsAt(cell) > 0;) if (pointsAt(cell) === pointsIfPaired(cell)) {
		endChange(Math.floor(cell / width), cell % width);
		cell += width + 1;
	} else cell += pointsAt(cell) === pointsAt(cell + width) ? width : 1;
	endChange(ours.length, theirs.length);
	return changes;
}
// src/analyse/sentence/near-copy.ts
/** Fillers that say who did what to whom, and how surely. A copy keeps them. */
const SIGNIFICANT_FILLERS = wordSet("by from to into over than or if may might could would should must will some any each both", "被 把 或 将 如果 可以 一些");
/** A phrase that opens with one of these means the same at either end of its sentence. */
const MOVABLE_PHRASE = wordSet("in on at during since");
/** Between two words, this shows that the second one starts a phrase of its own. */
const OPENS_PHRASE = /^ (?:that |the |an? )|的/;
/** A copy may leave out this many words in one place, such as "occupied" from "412 occupied nests". */
const MAX_OMITTED_WORDS = 3;
/** It may take this share of its words from the page's title, or from the heading above. */
const MAX_ADDED_SHARE = 1 / 3;
/** The tokens that a copy must keep. "Rose by 5%" is "rose 5%". */
function significant(tokens) {
	return tokens.filter(({ kind, stem }, at) => {
		if (kind !== "filler") return true;
		return (SIGNIFICANT_FILLERS.has(stem) || stem.startsWith("not ")) && !(stem === "by" && tokens[at + 1]?.figure);
	});
}
function hasFigure(tokens) {
	return tokens.some(({ figure }) => figure);
}
/** The tokens as they stand, and with an opening phrase such as "In May," moved to the end. */
function ordersOf(tokens) {
	const [first, second] = tokens;
	if (!first || !MOVABLE_PHRASE.has(first.stem)) return [significant(tokens)];
	const length = second?.figure && isDate(second.figure) ? 2 : tokens.findIndex(({ clause }) => clause > 0);
	return [tokens, ...length > 0 ? [[...tokens.slice(length), ...tokens.slice(0, length)]] : []].map(significant);
}
/** A figure must be the page's, or a fair rounding of it. "22%" is not "up to 22%". */
function isSameToken(ours, theirs, { index }) {
	if (!ours.figure || !theirs.figure) return ours.stem === theirs.stem && !ours.figure && !theirs.figure;
	const agreement = compareFigures(ours.figure, theirs.figure);
	if (agreement === "yearless") return givesYear(index, yearOf(ours.figure));
	const [claimed, stated] = [ours.figure.values[0], theirs.figure.values[0]];
	const dropsLimit = stated.kind === "quantity" && stated.bound === "under" && !("bound" in claimed && claimed.bound);
	return agreement === "same" && !dropsLimit;
}
function isOtherFigure({ figure: ours }, { figure: theirs }) {
	return ours !== void 0 && theirs !== void 0 && !ours.weak && compareFigures(ours, theirs) === "different";
}
/** "2000" reads as a year, and yet "2000 nests" is another count than "412 nests". */
function isYearAgainstCount(our, their, ours, theirs) {
	if (!/^\d{4}$/.test(our.text) || !/^[\d,]+$/.test(their.text)) return false;
	const noun = ours[ours.indexOf(our) + 1];
	const nextWords = theirs.slice(theirs.indexOf(their) + 1).slice(0, 4);
	return compareFigures(our.figure, their.figure) === "unrelated" && noun?.clause === our.clause && nextWords.some(({ stem }) => stem === noun.stem);
}
/** The stems of the page's title and of the heading above a sentence, which name what it is about. */
function subjectOf({ index, id }) {
	const ids = [index.titleCount > 0 ? 0 : -1, index.sentence(id)?.lead ?? -1];
	return new Set(ids.flatMap((each) => index.tokensOf(each)).map(({ stem }) => stem));
}
/** Two tokens are one word or one name, as in "Nano-vLLM" and "New York". */
function areOneName(first, second, text) {
	if (!first || !second || first.unspaced || second.unspaced) return false;
	const between = text.slice(first.end, second.start);
	return /^[-‑/]?$/.test(between) || between === " " && isCapitalised(first) && isCapitalised(second);
}
/** Words that only describe, as "on the second floor" does. A name or a figure says which thing is meant. */
function onlyDescribe(omitted, mayName) {
	const describes = (token) => token.figure ? token.figure.weak === true : mayName || !isCapitalised(token);
	return omitted.some(isContent) && omitted.every(describes) && sizeOf(omitted) <= MAX_OMITTED_WORDS;
}
/**
* Whether the page's words at one place can be left out, and the rest still mean what it did. Where a figure was
* changed, the copy only has to be about the same thing.
*/
function mayOmit(change, stated, text, isChanged) {
	const { theirs: omitted, theirStart } = change;
	const [before, after] = [stated[theirStart - 1], stated[theirStart + omitted.length]];
	const [first, last] = [omitted[0], omitted.at(-1)];
	if (omitted.some(({ kind }) => kind === "negation")) return false;
	if (areOneName(before, first, text) || areOneName(last, after, text)) return false;
	if (!after) return true;
	if (before) return before.clause === after.clause && onlyDescribe(omitted, isChanged || hasFigure(stated.slice(0, theirStart)));
	return last.clause !== after.clause || OPENS_PHRASE.test(text.slice(last.end, after.start)) || isChanged || !last.unspaced && onlyDescribe(omitted, false);
}
/** A copy may name what the page leaves to its title, its heading or its date. */
function mayAdd(added, ours, stated, place) {
	if (added.length === 0) return true;
	if (sizeOf(added) > MAX_ADDED_SHARE * sizeOf(ours)) return false;
	const subject = subjectOf(place);
	const hasOwnDate = stated.some(({ figure }) => figure && isDate(figure));
	return added.every(({ kind, stem, figure, unspaced }) => {
		if (figure) return isDate(figure) && !hasOwnDate && (subject.has(stem) || isPageDate(figure, place.index));
		return kind === "word" && !unspaced && subject.has(stem) && stated.every((other) => other.stem !== stem);
	});
}
/** The only change is a negation, with something after it to deny. A "No" in a cell of its own denies nothing. */
function isDenial(changes, ours, theirs) {
	const [change] = changes;
	if (!change || changes.length > 1 || change.ours.length + change.theirs.length > 1) return false;
	const [negation, next] = change.ours.length > 0 ? ours.slice(change.ourStart) : theirs.slice(change.theirStart);
	return negation?.kind === "negation" && next?.clause === negation.clause;
}
function copyOf(ours, theirs, place, anyFigure) {
	const isSame = (our, their) => isSameToken(our, their, place);
	const isOther = (our, their) => isOtherFigure(our, their) || isYearAgainstCount(our, their, ours, theirs);
	const changes = diff(ours, theirs, (our, their) => isSame(our, their) || anyFigure && isOther(our, their));
	const added = changes.flatMap((change) => change.ours);
	const omitted = changes.flatMap((change) => change.theirs);
	const copied = theirs.filter((token) => !omitted.includes(token));
	const changed = ours.filter((token) => !added.includes(token)).map((claimed, at) => ({
		claimed,
		stated: copied[at]
	})).filter(({ claimed, stated }) => !isSame(claimed, stated));
	if (changed.length === 0 && isDenial(changes, ours, theirs)) return {
		kind: "denied",
		place,
		changed,
		isExact: true
	};
	const text = place.index.textOf(place.id);
	const isHarmless = (change) => change.theirs.length === 0 || change.ours.length === 0 && mayOmit(change, theirs, text, changed.length > 0);
	if (!changes.every(isHarmless) || !mayAdd(added, ours, theirs, place)) return void 0;
	const clauses = new Set(copied.map(({ clause }) => clause));
	const isExact = added.length === 0 && omitted.every(({ clause }) => !clauses.has(clause));
	return {
		kind: changed.length > 0 ? "other-figure" : "same",
		place,
		changed,
		isExact
	};
}
/** The page asks, supposes or rejects where the sentence does not. */
function dropsHedge(sentence, { index, id }) {
	const text = index.textOf(id);
	return HEDGES.some(({ pattern }) => pattern.test(text) && !pattern.test(sentence));
}
function nearCopy({ text, tokens }, place) {
	if (dropsHedge(text, place)) return void 0;
	const pairs = ordersOf(place.index.tokensOf(place.id)).flatMap((theirs) => ordersOf(tokens).map((ours) => ({
		ours,
		theirs
	})));
	const firstCopy = (anyFigure) => pairs.values().map(({ ours, theirs }) => copyOf(ours, theirs, place, anyFigure)).find(Boolean);
	return firstCopy(false) ?? (hasFigure(tokens) ? firstCopy(true) : void 0);
}
// src/analyse/sentence/table-copy.ts
/** The unit in a heading, which has been given to the figures under it. */
const MEASURE = /[(（][^()（）]*[)）]/g;
function stemsOf(tokens) {
	return significant(tokens).map(({ stem }) => stem);
}
function cellCopy(part, place) {
	const { index, id } = place;
	if (index.headerOf(id) === void 0) return void 0;
	const [name, ...cells] = index.cellsOf(id);
	const headerId = index.sentence(id)?.lead ?? -1;
	const caption = stemsOf([...tokenize(name?.heading ?? ""), ...index.tokensOf(headerId - 1)]);
	const subject = /* @__PURE__ */ new Set([...subjectOf({
		index,
		id: headerId
	}), ...caption]);
	const ours = significant(part.tokens);
	for (const { heading, tokens } of cells) {
		const column = stemsOf(tokenize(heading.replace(MEASURE, "")));
		const named = [...stemsOf(name?.tokens ?? []), ...column];
		const namesCell = column.length > 0 && named.every((stem) => ours.some((token) => token.stem === stem));
		const rest = ours.filter(({ kind, stem }) => !named.includes(stem) && !(kind === "word" && subject.has(stem)));
		const [claimed, stated] = [rest[0], tokens[0]];
		if (!namesCell || !claimed?.figure || !stated || rest.length > 1 || tokens.length > 1) continue;
		if (isSameToken(claimed, stated, place)) return {
			kind: "same",
			place,
			changed: [],
			isExact: true
		};
		if (isOtherFigure(claimed, stated)) return {
			kind: "other-figure",
			place,
			changed: [{
				claimed,
				stated
			}],
			isExact: true
		};
	}
}
// src/analyse/sentence/proof.ts
/** A sentence is compared with this many of the page's, of those that have this share of its words. */
const MAX_CANDIDATES = 6;
const MIN_CANDIDATE_SHARE = .5;
/** A figure is contradicted only by a sentence with this many other words of the statement. */
const MIN_WORDS_FOR_CONFLICT = 2;
/** A sentence that has the statement's own figure and this share of its words may be what it rests on. */
const OTHER_SOURCE_SHARE = .3;
/** Between two statements that could each stand alone, and may be from two pages. */
const JOINT = /, (?:and|but|while) |; |；/;
const MIN_JOINED_WORDS = 4;
/** The share of a sentence's words, figures aside, that are among some terms. */
function shareOfWords({ tokens }, terms) {
	const keys = new Set(termsOf(tokens).flatMap(({ key, token }) => token.figure ? [] : key));
	return keys.size > 0 ? keys.intersection(new Set(terms)).size / keys.size : 1;
}
function copiesOf(part, { hits }) {
	const shareIn = ({ terms, framing }) => shareOfWords(part, [...terms, ...framing]);
	return hits.values().filter((hit) => shareIn(hit) >= MIN_CANDIDATE_SHARE).take(MAX_CANDIDATES).map((hit) => cellCopy(part, hit) ?? nearCopy(part, hit)).filter((copy) => copy !== void 0).toArray();
}
/** The copy that supports a sentence, or its first half where each half has one. */
function supportOf(part, copies, found) {
	const isSame = ({ kind }) => kind === "same";
	const halves = part.text.split(JOINT).map((text) => ({
		text,
		tokens: tokenize(text)
	}));
	const isJoined = halves.length > 1 && halves.every(({ tokens }) => sizeOf(tokens) >= MIN_JOINED_WORDS);
	if (copies.some(isSame) || !isJoined) return copies.find(isSame);
	const opensSentence = ({ tokens }, { place }) => termsOf(tokens)[0]?.key === termsOf(place.index.tokensOf(place.id))[0]?.key;
	const each = halves.map((half) => copiesOf(half, found).find((copy) => isSame(copy) && opensSentence(half, copy)));
	return each.every(Boolean) ? each[0] : void 0;
}
/** Another sentence has the figure with some of the statement's words, and so may say it in its own way. */
function isStatedElsewhere(figure, part, { place }, { hits }) {
	const keys = keysOfFigure(figure);
	return hits.some((hit) => {
		return hit !== place && hit.terms.some((term) => keys.includes(term)) && shareOfWords(part, hit.terms) >= OTHER_SOURCE_SHARE;
	});
}
function isConflict(copy, part, found, missing) {
	const { kind, changed, isExact, place } = copy;
	const { furniture, linked } = place.index.sentence(place.id)?.block ?? {};
	if (furniture || linked || sizeOf(part.tokens.filter(({ figure }) => !figure)) < MIN_WORDS_FOR_CONFLICT) return false;
	if (kind !== "other-figure") return kind === "denied";
	const figures = changed.map(({ claimed }) => claimed.figure);
	const isOtherOccasion = figures.some(isDate) && !figures.every(isDate);
	const stated = place.index.tokensOf(place.id).flatMap(({ figure }) => figure ?? []);
	if (isOtherOccasion || figures.some((figure) => isSumOfTwo(figure, stated))) return false;
	const isMissing = (claimed) => missing.some(({ token }) => token === claimed);
	if (changed.every(({ claimed }) => isMissing(claimed))) return true;
	return isExact && !figures.some((figure) => isStatedElsewhere(figure, part, copy, found));
}
/** Each sentence of the statement needs a copy to support it, and one that is contradicted is enough for a conflict. */
function proofOf({ parts }, found, missing) {
	const supporting = [];
	for (const part of parts) {
		const copies = copiesOf(part, found);
		const support = supportOf(part, copies, found);
		const conflict = support ? void 0 : copies.find((copy) => isConflict(copy, part, found, missing));
		if (conflict) return {
			support: "conflict",
			place: conflict.place
		};
		if (support) supporting.push(support);
	}
	const [first] = supporting;
	return first && supporting.length === parts.length ? {
		support: "supported",
		place: first.place
	} : void 0;
}
// src/analyse/sentence/score.ts
/**
* Log-odds of support: a logistic regression on the tuning rows of `bench:claims`, rounded. Chinese has its own weights
* because its terms are pairs of characters, which a rewording breaks more often than it does words.
*/
const WEIGHTS = {
	base: {
		spaced: -2.2,
		unspaced: -5.6
	},
	passage: {
		spaced: .4,
		unspaced: 2.1
	},
	together: {
		spaced: 1.5,
		unspaced: .5
	},
	inOrder: {
		spaced: 1.2,
		unspaced: 2.3
	},
	pairs: {
		spaced: .4,
		unspaced: 3.4
	},
	weakestClause: {
		spaced: 1.2,
		unspaced: 1.6
	},
	denied: {
		spaced: -1.5,
		unspaced: -.4
	},
	swapped: {
		spaced: -1.3,
		unspaced: 0
	},
	missingFigure: {
		spaced: -1.9,
		unspaced: -2
	},
	missingName: {
		spaced: -.3,
		unspaced: -.3
	}
};
/** Added to a clause's weight, so that one missing word does not make a clause of two words look unsupported. */
const CLAUSE_ALLOWANCE = {
	spaced: 1,
	unspaced: 2
};
const MAX_SWAPPED_TOKENS = 2;
function pairsOf(tokens) {
	const stems = tokens.filter(isContent).map(({ stem }) => stem);
	return stems.slice(1).map((stem, index) => `${stems[index]} ${stem}`);
}
function weakestClause({ parts, terms, unspaced }, { weights, absent }) {
	const allowance = CLAUSE_ALLOWANCE[unspaced ? "unspaced" : "spaced"];
	const partOf = new Map(parts.flatMap(({ tokens }, number) => tokens.map((token) => [token, number])));
	const clauses = Map.groupBy(terms, ({ token }) => `${partOf.get(token)} ${token.clause}`);
	const shares = Array.from(clauses.values(), (clause) => {
		const keys = new Set(clause.map(({ key }) => key));
		return 1 - weightOf(keys.intersection(absent), weights) / (allowance + weightOf(keys, weights));
	});
	return Math.min(1, ...shares);
}
/** Compares one sentence of the statement with the line that has most of it. Each result is a number of tokens. */
function compareWording(tokens, lines, { absent }) {
	const ours = tokens.filter(isContent);
	const stemsOf = (some) => new Set(some.map(({ stem }) => stem));
	const sharedWith = (line) => stemsOf(ours).intersection(stemsOf(line)).size;
	const [line = []] = lines.toSorted((a, b) => sharedWith(b) - sharedWith(a));
	const changes = diff(ours, line.filter(isContent), (our, their) => our.stem === their.stem);
	const inOrder = ours.length - changes.flatMap((change) => change.ours).length;
	const hasNegation = (some) => some.some(({ kind }) => kind === "negation");
	const isSwap = ({ ours: added, theirs: removed }) => removed.length > 0 && added.length <= MAX_SWAPPED_TOKENS && added.some(({ stem }) => absent.has(stem));
	return {
		inOrder,
		denied: hasNegation(tokens) === hasNegation(line) ? 0 : inOrder,
		swapped: changes.some(isSwap) ? inOrder : 0
	};
}
function coverageOf(statement, found) {
	const { passage, weights } = found;
	const whole = weightOf(weights.keys(), weights) || 1;
	const shareIn = (hits) => weightOf(new Set(hits.flatMap(({ terms, framing }) => [...terms, ...framing])), weights) / whole;
	const [best] = passage;
	const lines = passage.map(({ index, id }) => index.tokensOf(id));
	const statedPairs = new Set(lines.flatMap(pairsOf));
	const claimedPairs = statement.parts.flatMap(({ tokens }) => pairsOf(tokens));
	const wordings = statement.parts.map(({ tokens }) => compareWording(tokens, lines, found));
	const words = statement.tokens.filter(isContent).length || 1;
	const shareOfWords = (name) => wordings.reduce((sum, counts) => sum + counts[name], 0) / words;
	return {
		passage: shareIn(passage),
		together: shareIn(passage.filter((hit) => best && (hit === best || areAdjacent(hit, best)))),
		inOrder: shareOfWords("inOrder"),
		pairs: claimedPairs.filter((pair) => statedPairs.has(pair)).length / (claimedPairs.length || 1),
		weakestClause: weakestClause(statement, found),
		denied: shareOfWords("denied"),
		swapped: shareOfWords("swapped")
	};
}
/** From 0 to 1. `lacks` says whether a figure and whether a name of the statement is on none of the pages. */
function scoreOf(coverage, unspaced, lacks) {
	const features = {
		...coverage,
		base: 1,
		missingFigure: Number(lacks.figure),
		missingName: Number(lacks.name)
	};
	let logOdds = 0;
	for (const [name, weights] of Object.entries(WEIGHTS)) logOdds += weights[unspaced ? "unspaced" : "spaced"] * features[name];
	return 1 / (1 + Math.exp(-logOdds));
}
// src/analyse/sentence/statement.ts
const MIN_SENTENCE_CHARS = 12;
/** What numbers a point of a list, and says nothing. */
const LIST_MARKERS = [
	/^\s*(?:[-*•]\s|\d{1,2}\.(?=\s|\p{sc=Han})|\d{1,2}、|Step \d{1,2}\b)/u,
	/^\s*第?[一二三四五六七八九十\d][步点]?[、，,:：](?!\d)/,
	/^\s*[(（]?\d{1,2}[)）]/,
	/(?<=[:;：；。] ?)[(（]?\d[)）](?= ?\p{L})/gu
];
/** Callers may leave a citation in: a Markdown link in brackets, a link's target, or a bare address. */
const LINKS = [
	/[(（]\[[^\][]*\]\([^\s]*\)[)）]/g,
	/(?<=\])\([^\s()]*\)/g,
	/https?:\/\/[!-~]+/g
];
/** Opens a sentence that points to a page, and claims nothing about it. */
const POINTER = /^\W*(?:(?:see|sources?|references?|read more|learn more|refer to|for (?:more|further|details))\b|详见|详情|参见|参考|来源|资料来源|更多|请参|点击)/i;
/** With fewer words than this, fillers aside, a sentence is a label or a "Yes". */
const MIN_WORDS = 2;
const MAX_POINTER_WORDS = 8;
/** A passage has this many sentences, and one more for each further sentence of the statement and each further page. */
const PASSAGE_SENTENCES = 3;
const MAX_PASSAGE_SENTENCES = 8;
/** A scrap such as "Figure 2." or "$15." stays with its neighbour, which says what it is about. */
function sentencesOf(text) {
	const spans = [];
	for (const [start, end] of spansOf(text, "paragraph")) {
		const last = spans.at(-1);
		const isScrap = (from, to) => to - from < MIN_SENTENCE_CHARS && /\d/.test(text.slice(from, to));
		if (last && (isScrap(...last) || end === text.length && isScrap(start, end))) last[1] = end;
		else spans.push([start, end]);
	}
	return spans.map(([start, end]) => text.slice(start, end));
}
function readStatement(sentence) {
	const spaced = sentence.slice(0, MAX_STATEMENT_CHARS).replace(/\s+/g, " ");
	const text = [...LINKS, ...LIST_MARKERS].reduce((rest, marker) => rest.replace(marker, " "), spaced).trim();
	const parts = sentencesOf(text).map((part) => ({
		text: part,
		tokens: tokenize(part)
	}));
	const tokens = parts.flatMap((part) => part.tokens);
	const byKey = Map.groupBy(parts.flatMap((part) => termsOf(part.tokens)), ({ key }) => key);
	const terms = Array.from(byKey.values(), ([first]) => first);
	const unspaced = tokens.filter((token) => token.unspaced).length > tokens.length / 3;
	const words = sizeOf(tokens);
	return {
		text,
		parts,
		tokens,
		terms,
		unspaced,
		empty: words < MIN_WORDS || POINTER.test(text) && words <= MAX_POINTER_WORDS && !/\d/.test(text)
	};
}
function searchFor({ terms, parts }, indexes) {
	const size = PASSAGE_SENTENCES + (parts.length - 1) + (indexes.length - 1);
	return search(terms, indexes, Math.min(size, MAX_PASSAGE_SENTENCES));
}
// src/analyse/sentence/judge.ts
/**
* Pages that come less close than this are about something else. It was set on the tuning part of `bench:claims`, so that
* under 1% of supported sentences are flagged. Chinese characters meet by chance more often than words do.
*/
const MIN_CLOSENESS = {
	spaced: .13,
	unspaced: .2
};
/** A shorter sentence leans on those around it, and may share no word with its page. */
const MIN_WORDS_FOR_UNSUPPORTED = 4;
/** A passage with less of the sentence than this shares a word by chance, and is not shown. */
const MIN_EVIDENCE_COVERAGE = .15;
/** The scores of each verdict. They keep every other sentence below the `supported` ones, however alike its words are. */
const SCORE_RANGES = {
	supported: [.75, 1],
	unclear: [0, .75],
	unsupported: [0, .75],
	conflict: [0, .1]
};
const NOTHING_ASSERTED = {
	support: "unclear",
	score: 0,
	by: "text"
};
function isAboutSomethingElse(statement, { passage, together, inOrder, pairs }) {
	return (passage + together + inOrder + pairs) / 4 < MIN_CLOSENESS[statement.unspaced ? "unspaced" : "spaced"] && sizeOf(statement.tokens) >= MIN_WORDS_FOR_UNSUPPORTED;
}
/** A copy of what someone is said to say supports that only where the page names them too. */
function namesSource({ index, id }, source) {
	const named = new Set(terms(index.textOf(id)));
	return terms(source).every((term) => named.has(term));
}
/** Where a sentence credits someone else than the page does, only a figure that the page lacks speaks against it. */
function holdsForSource({ support, place }, source, lacksFigure) {
	return source === void 0 || namesSource(place, source) || support === "conflict" && lacksFigure;
}
/** Across languages only figures and names can meet, so that one of them is enough to show a passage. */
function closestPlace(statement, found, coverage, isTranslated) {
	const [best] = found.passage;
	if (!best || coverage.passage >= MIN_EVIDENCE_COVERAGE) return best;
	return statement.terms.some(({ key, token }) => best.terms.includes(key) && !token.figure?.weak) && isTranslated ? best : void 0;
}
/** `whole` is the sentence as a statement, with any "According to X" still in it. */
function judgeStatement(sentence, whole, cited, citing) {
	const indexes = cited.filter(({ size }) => size > 0);
	const pages = indexes.map(({ page }) => page);
	const { text, otherSource } = withoutAttribution(sentence, pages, citing.labels ?? []);
	const statement = text === sentence ? whole : readStatement(text);
	if (statement.empty) return NOTHING_ASSERTED;
	const found = searchFor(statement, indexes);
	const isTranslated = isInOtherLanguage(statement.text, pages);
	const figures = missingFigures(statement, found, indexes);
	const names = isTranslated && !statement.unspaced ? [] : missingNames(statement, found);
	const lacks = {
		figure: figures.length > 0,
		name: names.length > 0
	};
	const coverage = coverageOf(statement, found);
	let proof = proofOf(statement, found, figures);
	if (proof && !holdsForSource(proof, otherSource, lacks.figure)) proof = void 0;
	if (proof?.support === "supported" && sentence.length >= 1200) proof = void 0;
	const wasAllRead = indexes.length === cited.length && indexes.every(({ complete }) => complete);
	const mayAccuse = (citing.cited ?? "itself") === "itself" && wasAllRead && !isTranslated;
	const support = proof?.support ?? (mayAccuse && isAboutSomethingElse(statement, coverage) ? "unsupported" : "unclear");
	const [lowest, highest] = SCORE_RANGES[support];
	const score = lowest + (highest - lowest) * scoreOf(coverage, statement.unspaced, lacks);
	const place = proof?.place ?? closestPlace(statement, found, coverage, isTranslated);
	const figureTexts = support === "supported" ? [] : [...new Set(figures.map((figure) => figure.text))];
	const otherNames = names.filter((name) => !figureTexts.some((figure) => figure.startsWith(name)));
	const missing = support === "supported" ? [] : [.../* @__PURE__ */ new Set([...figureTexts, ...otherNames])];
	return {
		support,
		score: Number(score.toFixed(4)),
		...place && { evidence: evidenceAt(place, found) },
		...missing.length > 0 && { missing },
		...figureTexts.length > 0 && { missingFigures: figureTexts },
		by: "text"
	};
}
/** Judges a sentence on its pages, together. */
function judgeClaim(sentence, pages, citing = {}) {
	const whole = readStatement(sentence);
	if (pages.some(({ blocks }) => blocks.length > 0) && whole.empty) return NOTHING_ASSERTED;
	const indexes = [...new Set(pages)].map((page) => indexOf(page));
	if (indexes.every(({ size }) => size === 0)) return { support: "unchecked" };
	return judgeStatement(sentence, whole, indexes, citing);
}
/** Judges a sentence on a text that the caller already has. The result always has a `score`. */
function checkClaim(sentence, text) {
	const { evidence, score = 0, ...opinion } = judgeClaim(sentence, [pageFromText(text)]);
	return {
		text: sentence,
		...opinion,
		score,
		...evidence && { evidence: evidence.text }
	};
}
// src/extract/json.ts
const KEYS = [
	"url",
	"title",
	"quote",
	"claim"
];
const EXAMPLE = "{\"url\": \"https://…\", \"title\": \"…\", \"quote\": \"…\", \"claim\": \"…\"}";
/** How many unknown keys a warning names, and how much of each. */
const NAMED_KEYS = 10;
const KEY_CHARS = 40;
/** The start of an object, which no Markdown has: `{"`, or a key written without its quotes. */
const OBJECT_START = /^\s*\{\s*(["'}]|\w+\s*:)/;
const ARRAY_OF_OBJECTS = /^\s*\[\s*\{\s*(["'}]|\w+\s*:)/;
const ARRAY_OF_URLS = /^\s*\[\s*"https?:\/\/[^\s"]*"\s*[,\]]/i;
/** JSON has no comments. An array after one is reported as invalid, where as prose it would lose its titles. */
const LEADING_COMMENTS = /^(\s*(\/\/|\/\*|#).*\n){1,20}/;
const FENCE_LINE = /^[ \t]*(`{3,}|~{3,})[\w-]*[ \t]*$/gm;
function invalid(name, fault) {
	return new UsageError(`${name} ${fault}. Each citation must be one object, such as ${EXAMPLE}.`);
}
/** An item's fields, by their names in lower case. A bare string is a URL. */
function fieldsOf({ value, name }) {
	if (typeof value === "string") return /* @__PURE__ */ new Map([["url", value]]);
	if (typeof value !== "object" || value === null || Array.isArray(value)) throw invalid(name, "is not an object");
	return new Map(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]));
}
function citationOf(fields, { name, at }) {
	const [url, title, quote, claim] = KEYS.map((key) => {
		const field = fields.get(key) ?? "";
		if (typeof field !== "string") throw invalid(name, `has a "${key}" that is not text`);
		return oneLine(field) || void 0;
	});
	if (!url) throw invalid(name, "has no \"url\"");
	return {
		url,
		title,
		quote,
		claim,
		at
	};
}
/** A mistyped key would otherwise turn a check of a title or a quote into no check, in silence. */
function unknownKeyWarning([key, name]) {
	const shown = phrase(key, KEY_CHARS) ?? "";
	return {
		code: "unknown-key",
		message: `${name} has the unknown key "${shown}", which is ignored. The keys are ${KEYS.join(", ")}.`,
		values: { key: shown }
	};
}
function documentOfItems(items) {
	/** Each unknown key, and the first item that has it. */
	const unknownKeys = /* @__PURE__ */ new Map();
	const citations = items.map((item) => {
		const fields = fieldsOf(item);
		for (const key of fields.keys()) if (!KEYS.includes(key) && !unknownKeys.has(key)) unknownKeys.set(key, item.name);
		return citationOf(fields, item);
	});
	const warnings = [...unknownKeys].slice(0, NAMED_KEYS).map(unknownKeyWarning);
	return documentOf({
		citations,
		warnings
	});
}
/** Citations that a program gives as an array of `{ url, title?, quote?, claim? }`. */
function readCitationList(values) {
	return documentOfItems(Array.from(values, (value, index) => ({
		value,
		name: `Item ${index + 1}`
	})));
}
/** Where each item of a valid JSON array stands. `JSON.parse` keeps no positions. */
function itemPositions(json) {
	const positions = [];
	let line = 1;
	let depth = 0;
	let inString = false;
	let item;
	for (let offset = 0; offset < json.length; offset += 1) {
		const character = json.charAt(offset);
		if (inString) {
			if (character === "\\") offset += 1;
			inString = character !== "\"";
			continue;
		}
		if (character === "\n") line += 1;
		if (character <= " ") continue;
		if (depth === 1 && (character === "," || character === "]")) {
			if (item) positions.push({
				...item,
				end: offset
			});
			item = void 0;
		} else if (depth === 1) item ??= {
			start: offset,
			line
		};
		if (character === "\"") inString = true;
		else if (character === "[" || character === "{") depth += 1;
		else if (character === "]" || character === "}") depth -= 1;
	}
	return positions;
}
function arrayItems(json) {
	let values;
	try {
		values = JSON.parse(json);
	} catch (error) {
		const line = /\(line (\d+)/.exec(error.message)?.[1];
		throw invalid("The array", `is not valid JSON${line ? ` at line ${line}` : ""}`);
	}
	return itemPositions(json).map((at, index) => ({
		value: values[index],
		name: `Item ${index + 1} (line ${at.line})`,
		at
	}));
}
function lineItems(json) {
	const items = [];
	let start = 0;
	for (const [index, text] of json.split("\n").entries()) {
		const at = {
			start,
			end: start + text.length,
			line: index + 1
		};
		start = at.end + 1;
		if (!text.trim()) continue;
		const whole = items.length === 0 ? parseJson(json) : void 0;
		const name = `Line ${at.line}`;
		if (whole) return [{
			value: whole,
			name,
			at
		}];
		const value = parseJson(text.trim());
		if (value === void 0) throw invalid(name, "is not valid JSON");
		items.push({
			value,
			name,
			at
		});
	}
	return items;
}
/** JSON copied from a chat often stands inside one code fence. Its lines keep their numbers. */
function withoutFence(text) {
	return /^\s*(```|~~~)/.test(text) && /(```|~~~)$/.test(text.trimEnd().slice(-3)) && text.match(FENCE_LINE)?.length === 2 ? text.replace(FENCE_LINE, "") : text;
}
/** Looks at the later lines too, so that a broken first line is reported instead of turning the input into prose. */
function isJsonLines(text) {
	if (OBJECT_START.test(text)) return true;
	const laterLines = text.trim().split("\n").slice(1);
	return laterLines.length > 0 && laterLines.every((line) => !line.trim() || OBJECT_START.test(line));
}
/** Reads JSON Lines or a JSON array. Gives nothing for a text that is neither. */
function readJson(text) {
	const json = withoutFence(text);
	if (ARRAY_OF_OBJECTS.test(json.replace(LEADING_COMMENTS, "")) || ARRAY_OF_URLS.test(json) && parseJson(json) !== void 0) return documentOfItems(arrayItems(json));
	return isJsonLines(json) ? documentOfItems(lineItems(json)) : void 0;
}
export { NEGATIONS as C, FILLERS as S, sizeOf as _, readStatement as a, tokenize as b, lacksLanguageOf as c, evidenceWithin as d, idsWhere as f, isContent as g, oncePerPage as h, judgeClaim as i, inOtherLanguage as l, indexOf as m, readJson as n, searchFor as o, rank as p, checkClaim as r, diff as s, readCitationList as t, pageFromText as u, terms as v, stemOf as w, words as x, termsOf as y };
