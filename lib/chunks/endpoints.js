import { n as resolveSettings } from "./settings.js";
import { n as MODEL_SPECS } from "./specs.js";
import { i as serviceOf } from "./bundle.js";
import { t as hooksOf } from "./hooks.js";
import { i as stateOf, l as FORM_FIELDS, m as OPTION_NAMES, r as snapshotOf, u as planEngine, x as useEngine } from "./state.js";
import { n as storeUpgrade, r as writabilityIn, t as save } from "./save.js";
import { z } from "zod";
// src/dsh/settings-api/endpoints.ts
/** Room for a pool of keys, or a long list of domains. */
const text = z.string().max(32768);
const list = z.array(text).max(256);
const Seen = z.object({
	ref: text,
	revision: text
});
const OptionValues = z.partialRecord(z.enum(OPTION_NAMES), text);
const Edit = z.object({
	of: Seen.optional(),
	fields: z.partialRecord(z.enum(FORM_FIELDS), text),
	key: text.optional(),
	confirmed: text.optional()
});
const Change = z.discriminatedUnion("kind", [
	Edit.extend({ kind: z.literal("engine") }),
	z.object({
		kind: z.enum([
			"remove",
			"use",
			"undo-engine"
		]),
		of: Seen
	}),
	z.object({
		kind: z.literal("order"),
		seen: list,
		order: list
	}),
	z.object({ kind: z.literal("undo-order") }),
	z.object({
		kind: z.literal("options"),
		values: OptionValues,
		seen: OptionValues
	}),
	z.object({
		kind: z.literal("undo-option"),
		name: z.string().regex(/^\w+(\.\w+)?$/)
	}),
	z.object({
		kind: z.literal("fix"),
		row: text,
		path: z.array(z.union([text, z.number()]))
	})
]);
/** The settings for a form's engine alone, with the key that was typed. Neither is stored. */
async function draftSettings(row, edit) {
	const planned = await planEngine(snapshotOf(row), edit, writabilityIn(row));
	if (planned.kind !== "planned") return planned;
	const engine = planned.next.engine(planned.ref);
	const next = engine?.isRemoved ? await useEngine(planned.next, engine) : planned.next;
	return resolveSettings(next.origin, {
		by: "engine",
		id: planned.ref
	});
}
const onlyEngine = ({ engines }) => engines[0];
const HANDLERS = {
	state: [z.object({}), (row) => storeUpgrade(row).then(() => stateOf(row))],
	save: [Change.and(z.object({ agreed: list.optional() })), save],
	test: [z.object({ ref: text }), async (row, { ref }, signal) => {
		const settings = await resolveSettings(snapshotOf(row).origin, {
			by: "engine",
			id: ref
		});
		return (await serviceOf(row)).checkEngine(settings, onlyEngine(settings), hooksOf(row, settings, signal));
	}],
	testDraft: [Edit, async (row, edit, signal) => {
		const settings = await draftSettings(row, edit);
		if ("kind" in settings) return settings;
		return {
			kind: "tested",
			check: await (await serviceOf(row)).checkEngine(settings, onlyEngine(settings), hooksOf(row, settings, signal))
		};
	}],
	detect: [Edit, async (row, edit, signal) => {
		const settings = await draftSettings(row, {
			...edit,
			fields: {
				...edit.fields,
				spec: MODEL_SPECS[0]
			}
		});
		if ("kind" in settings) return settings;
		const engine = onlyEngine(settings);
		if (engine.keys.length === 0) return {
			kind: "problems",
			problems: [{
				field: "key",
				fault: { code: "required" }
			}]
		};
		return {
			kind: "detected",
			...await (await serviceOf(row)).detectSpec(settings, engine, hooksOf(row, settings, signal))
		};
	}]
};
export { HANDLERS };
