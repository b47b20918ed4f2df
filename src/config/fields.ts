// The kinds of field that the settings are made of. Each has a schema, and the type of its value once it is read.
import Schema from '@deepseek-ai/schemastery'
import { type Format, oneOf } from './formats.ts'

/** With no default, a value may be missing. */
type Value<T, Default> = undefined extends Default ? T | undefined : T

export type ValueOf<Field> = Field extends Schema<infer T> ? T : never

function field<T>(schema: Schema, description: string, value: unknown): Schema<T> {
  return (value === undefined ? schema : schema.default(value)).description(description)
}

export function text<Default extends string | undefined = undefined>(
  description: string,
  format?: Format,
  value?: Default,
): Schema<Value<string, Default>> {
  return field(Schema.string().extra('format', format), description, value)
}

export function choice<const Word extends string, Default extends Word | undefined = undefined>(
  description: string,
  words: readonly Word[],
  value?: Default,
): Schema<Value<Word, Default>> {
  return field(Schema.string().extra('format', oneOf(words)), description, value)
}

export function flag<Default extends boolean | undefined = undefined>(
  description: string,
  value?: Default,
): Schema<Value<boolean, Default>> {
  return field(Schema.boolean(), description, value)
}

export function whole<Default extends number | undefined = undefined>(
  description: string,
  [min, max]: readonly [number, number],
  value?: Default,
): Schema<Value<number, Default>> {
  return field(Schema.number().step(1).min(min).max(max), description, value)
}

export function list<T>(description: string, item: Schema<T>): Schema<readonly NonNullable<T>[]> {
  return field(Schema.array(item), description, undefined)
}

export function group<Fields extends Record<string, Schema>>(
  fields: Fields,
): Schema<{ readonly [Name in keyof Fields]: ValueOf<Fields[Name]> }> {
  return Schema.object(fields) as Schema
}
