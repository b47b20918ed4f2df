import { n as resolveSettings } from "./settings.js";
import { r as originOf } from "./bundle.js";
import { n as servingSelection } from "./state.js";
// src/dsh/conversation/page-settings.ts
/**
* The settings for opening pages with no search, which a mistake in an engine does not stop. Only the providers
* `bocha` and `cpa-gemini` have a say in them: without `verify`, they want no check of replies.
*/
function pageSettingsOf(row) {
	const serving = servingSelection(row);
	return resolveSettings(originOf(row), serving.by === "row" ? serving : { by: "none" });
}
export { pageSettingsOf as t };
