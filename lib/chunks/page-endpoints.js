import { r as setLanguage } from "./language.js";
import { r as viewOf, t as loadMark } from "./mark-store.js";
import { t as progressOf } from "./progress.js";
import { t as checkRunOf } from "./check-runs.js";
import { z } from "zod";
// src/dsh/conversation/page-endpoints.ts
const HANDLERS = {
	mark: [z.object({ messageId: z.string() }), async (_, { messageId }) => ({ mark: await viewOf(await loadMark(messageId)) })],
	progress: [z.object({ job: z.string() }), async (_, { job }) => progressOf(job)],
	checkProgress: [z.object({ commandId: z.string() }), async (row, { commandId }) => {
		const run = checkRunOf(row, commandId);
		return {
			text: run?.textSoFar() ?? "",
			isLost: !run
		};
	}],
	stopCheck: [z.object({ commandId: z.string() }), async (row, { commandId }) => {
		checkRunOf(row, commandId)?.stopper.abort();
		return {};
	}],
	language: [z.object({ language: z.enum(["en", "zh"]) }), async (row, { language }) => {
		setLanguage(row, language);
		return {};
	}]
};
export { HANDLERS };
