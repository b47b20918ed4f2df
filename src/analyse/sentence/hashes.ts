/** An index keeps a number for each term in place of its text. */

/** FNV-1a, and never zero. */
export function hashOf(key: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < key.length; index += 1) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193)
  return hash || 1
}

/** Several times as many slots as a statement can have terms, so that most look-ups end at an empty one. */
const SLOTS = 4096

/** The keys that a search looks for: a hash table in typed arrays, because a long page makes a million look-ups. */
export class WantedKeys {
  readonly #hashes = new Int32Array(SLOTS)
  readonly #positions = new Uint16Array(SLOTS)

  constructor(keys: readonly string[]) {
    for (const [position, key] of keys.slice(0, SLOTS / 2).entries()) {
      const hash = hashOf(key)
      const slot = this.#slotOf(hash)
      this.#hashes[slot] = hash
      this.#positions[slot] = position
    }
  }

  positionOf(hash: number): number | undefined {
    const slot = this.#slotOf(hash)
    return this.#hashes[slot] === 0 ? undefined : this.#positions[slot]
  }

  /** The slot that holds the hash, or else the empty one where it would go. */
  #slotOf(hash: number): number {
    let slot = hash & (SLOTS - 1)
    while (this.#hashes[slot] !== 0 && this.#hashes[slot] !== hash) slot = (slot + 1) & (SLOTS - 1)
    return slot
  }
}
