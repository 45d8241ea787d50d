import { strFromU8, strToU8 } from 'fflate/browser'

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true))

export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> =>
  strToU8(atob(text), true) as Uint8Array<ArrayBuffer>
