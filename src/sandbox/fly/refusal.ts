import { Refusal } from '../http.ts'

export const refuse = (status: number, error: string, code?: string): Refusal =>
  new Refusal({ status, body: { error, ...(code && { status: code }) } })
