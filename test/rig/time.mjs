// The product's clock, in a test's hands. No time limit runs out unless the test says so, and a wait takes no time.
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, vi } from 'vitest'
import { clock } from '../../src/async/clock.ts'

/** Not 0, which lru-cache takes for "no start time". */
let now = 1
const limits = new Set()

/** Lets this much time pass, and ends the time limits that fall in it. */
export function advance(ms) {
  now += ms
  for (const limit of [...limits].toSorted((a, b) => a.at - b.at)) {
    if (limit.at <= now && limits.delete(limit)) limit.onTimeUp()
  }
}

/** How long each running time limit has left. */
export const limitsLeft = () => [...limits].map(({ at }) => at - now)

/** The length of each wait that the product has asked for in this test. */
export const waits = []

export function takeOverClock() {
  limits.clear()
  waits.length = 0
  clock.now = () => now
  clock.after = (ms, onTimeUp) => {
    const limit = { at: now + ms, onTimeUp }
    limits.add(limit)
    return () => void limits.delete(limit)
  }
  clock.sleep = async (ms, signal) => {
    signal.throwIfAborted()
    waits.push(ms)
    advance(ms)
  }
}

/** Waits for something to happen. Its limit only keeps a failing test from hanging. */
export function until(hasHappened) {
  return vi.waitFor(() => expect(hasHappened()).toBeTruthy(), { timeout: 50_000, interval: 5 })
}

/** A reply that never comes, while this much time passes. */
export function silentFor(ms) {
  return () => advance(ms)
}

/** Resolves once the product has received a piece of a body that holds this text. */
export async function received(text) {
  const { promise, resolve } = Promise.withResolvers()
  const listener = ({ chunk }) => String(chunk).includes(text) && resolve(undefined)
  subscribe('undici:request:bodyChunkReceived', listener)
  onTestFinished(() => void unsubscribe('undici:request:bodyChunkReceived', listener))
  await promise
  // The piece goes on to its reader in this turn of the event loop and the next.
  await setImmediate()
  await setImmediate()
}

/** A page that sends this much HTML, and then nothing while this much time passes. */
export function stallsAfter(html, ms) {
  return async (_, response) => {
    const arrived = received(html)
    response.writeHead(200, { 'content-type': 'text/html' }).write(html)
    await arrived
    advance(ms)
  }
}
