// src/types/document.ts
/** The page of a PDF that a line is on. */
function pageOf({ pages }, line) {
	return line === void 0 ? void 0 : pages?.[line - 1];
}
export { pageOf as t };
