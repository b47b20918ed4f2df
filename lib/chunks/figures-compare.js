import { a as HAN_NUMERAL, c as readEnglishNumeral, i as ENGLISH_NUMERAL, l as readHanNumeral, n as DIGITS, o as ORDINALS, r as DIGITS_WITH_HAN_SCALE, s as readDigits, t as takeDates } from "./figures-dates.js";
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
	const negative = /(?:^|[\s(（:：为至到])[-−]$|零下$/.test(text.slice(Math.max(0, first - 2), first));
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
	if (!equal(claimed.value, stated.value)) return "unrelated";
	if (claimed.unit && stated.unit) return "different";
	return claimed.continental || stated.continental ? "near" : "same";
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
export { clip as a, inPlainForms as c, yearOf as i, measureIn as l, isDate as n, narrowed as o, isSumOfTwo as r, figuresIn as s, compareFigures as t, withMeasure as u };
