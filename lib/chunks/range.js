// src/types/range.ts
function contains(outer, inner) {
	return inner !== void 0 && outer.start <= inner.start && inner.end <= outer.end;
}
export { contains as t };
