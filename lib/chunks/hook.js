import { t as readUpTo } from "./read-up-to.js";
import { r as isRecord } from "./values.js";
import { t as parseJson } from "./json3.js";
import { i as oneLine, r as messageOf } from "./sanitize.js";
import { i as mayHaveLink } from "./urls.js";
import { o as MAX_TEXT_BYTES } from "./limits.js";
// src/hook/payload.ts
function textOf(value) {
	return typeof value === "string" && value ? value : void 0;
}
/** Nothing for input that has no reply, as from another event or another client that loads these hooks. */
function payloadOf(input) {
	const fields = parseJson(input.trim());
	if (!isRecord(fields)) return void 0;
	const isWholeTurn = fields.hook_event_name === "AfterAgent";
	const isEndOfTurn = isWholeTurn || fields.hook_event_name === "Stop";
	const reply = textOf(isWholeTurn ? fields.prompt_response : fields.last_assistant_message);
	if (!isEndOfTurn || !reply) return void 0;
	return {
		reply,
		isWholeTurn,
		sessionId: textOf(fields.session_id),
		turnId: textOf(fields.prompt_id) ?? textOf(fields.turn_id),
		prompt: textOf(fields.prompt),
		transcriptPath: textOf(fields.transcript_path),
		model: textOf(fields.model),
		wasSentBack: fields.stop_hook_active === true
	};
}
// src/cli/hook.ts
/** All code for settings and pages is loaded only here, since most replies have no link. */
async function outputFor(payload, flags, terminal) {
	const { env } = terminal.process;
	try {
		const { originOf } = await import("./origin.js");
		const { resolveSettings } = await import("./settings2.js");
		const settings = await resolveSettings(await originOf(flags, env), { by: "none" });
		if (settings.replies === "off") return void 0;
		return await (await import("./check2.js")).checkFinalReply(payload, settings, env);
	} catch (error) {
		return { systemMessage: `Citations were not checked: ${oneLine(messageOf(error))}` };
	}
}
/** Prints JSON or nothing. Whatever goes wrong, the agent is not held up. */
async function hook(flags, terminal) {
	const { stdin } = terminal.process;
	if (stdin.isTTY) {
		terminal.printError("hook is run by Claude Code, Codex or Gemini CLI. To check a text yourself, use verify.");
		return 0;
	}
	const payload = payloadOf((await readUpTo(stdin, MAX_TEXT_BYTES)).bytes.toString());
	const output = payload && mayHaveLink(payload.reply) && await outputFor(payload, flags, terminal);
	if (output) terminal.print(JSON.stringify(output));
	return 0;
}
export { hook };
