// src/dsh/conversation/turn.ts
/** Only turns that used the web, or whose reply is checked, have an entry. */
const turns = /* @__PURE__ */ new WeakMap();
/** The conversation's running turn, which is kept from now until it ends. */
function turnOf(session) {
	const turn = turns.get(session) ?? { held: /* @__PURE__ */ new Map() };
	turns.set(session, turn);
	return turn;
}
export { turns as n, turnOf as t };
