import { r as setLanguage } from "./language.js";
import { r as viewOf, t as loadMark } from "./mark-store.js";
import { z } from "zod";
// src/dsh/conversation/page-endpoints.ts
const HANDLERS = {
	mark: [z.object({ messageId: z.string() }), async (_, { messageId }) => ({ mark: await viewOf(await loadMark(messageId)) })],
	language: [z.object({ language: z.enum(["en", "zh"]) }), async (row, { language }) => {
		setLanguage(row, language);
		return {};
	}]
};
export { HANDLERS };
