import { z } from 'zod'

// Gateways bend every field, so a field of the wrong type reads as absent instead of failing the reply.

export const text = z.string().optional().catch(undefined)
export const number = z.number().optional().catch(undefined)

export function maybe<S extends z.ZodRawShape>(shape: S): z.ZodCatch<z.ZodOptional<z.ZodObject<S>>> {
  return z.object(shape).optional().catch(undefined)
}

/** An array whose unreadable items are left out. Use it for the one field without which a body is not this protocol's. */
export function listOf<S extends z.ZodRawShape>(shape: S): z.ZodType<z.output<z.ZodObject<S>>[]> {
  return z.array(maybe(shape)).transform((items) => items.filter((item) => item !== undefined))
}

/** The same, and empty where the field is missing. */
export function list<S extends z.ZodRawShape>(shape: S): z.ZodType<z.output<z.ZodObject<S>>[]> {
  return listOf(shape).catch([])
}

export const texts = z.array(text).catch([])
