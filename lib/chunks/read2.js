import { n as resolveSettings } from "./settings.js";
import { a as withoutStatus } from "./escape.js";
import { s as stripControls } from "./sanitize.js";
import { i as whyNoText, n as readingHead } from "./reading2.js";
import { t as EVIDENCE_LINE } from "./wording2.js";
import { t as Service } from "./service.js";
import { n as printNotices, t as originOf } from "./origin2.js";
// src/render/terminal/reading.ts
/** What `read` prints. All of our own lines come first, so whatever follows them is the page's. */
function readingOutput(reading, paint) {
	const { text, totalChars, nextOffset } = reading;
	const head = readingHead(reading);
	if (!text) return [...head, whyNoText(reading)].join("\n");
	if (nextOffset !== void 0) head.push(`More: ${totalChars} characters in all. Go on with --offset ${nextOffset}`);
	return `${paint("gray", [...head, EVIDENCE_LINE].join("\n"))}\n\n${withoutStatus(stripControls(text)).trimEnd()}`;
}
// src/cli/read.ts
async function read(url, flags, terminal) {
	const settings = await resolveSettings(await originOf(flags, terminal.process.env), { by: "none" });
	printNotices(settings.notices, terminal);
	const { query, offset, maxChars } = flags;
	const reading = await new Service().readPage(url, settings, {
		query,
		offset,
		maxChars
	});
	if (flags.json) terminal.printJson(reading);
	else terminal.print(readingOutput(reading, terminal.paint));
	return reading.totalChars > 0 ? 0 : 1;
}
export { read };
