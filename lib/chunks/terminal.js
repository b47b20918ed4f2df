import { i as progressLine } from "./wording.js";
import { i as cut } from "./rows.js";
import { styleText } from "node:util";
// src/cli/terminal.ts
const STATUS_COLOURS = {
	verified: "green",
	live: "cyan",
	unchecked: "gray",
	blocked: "yellow",
	unreachable: "yellow",
	mismatch: "magenta",
	dead: "red",
	refused: "red"
};
function paint(style, text) {
	return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? styleText(style, text, { validateStream: false }) : text;
}
function printJson(value) {
	console.log(JSON.stringify(value, void 0, 2));
}
/** Runs `work` with one line of progress on standard error, where that is a terminal. */
async function withProgress(work) {
	const { stderr } = process;
	if (!stderr.isTTY || process.env.TERM === "dumb") return work();
	const show = (line) => void stderr.write(`\r${line}\u001b[K`);
	try {
		return await work((progress) => show(cut(`${progressLine(progress)} …`, (stderr.columns || 80) - 1)));
	} finally {
		show("");
	}
}
export { withProgress as i, paint as n, printJson as r, STATUS_COLOURS as t };
