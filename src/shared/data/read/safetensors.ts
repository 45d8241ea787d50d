import * as v from 'valibot'
import { checkLimit, dataLimits, problemIn, units } from '../common/limits'
import { readArchive } from './archive'
import { arrayColumns, type ArrayFormat } from './array'
import { decodeUtf8, hasSignature, truncatedFileError, viewOf } from './bytes'
import { excerpt } from './cells'
import type { DataFile, ParsedFile } from './parsed-file'
import type { ValueType } from './values'

/** The file begins with the length of its JSON header. */
const LENGTH_BYTES = 8
/** The format's own limit. */
const MAX_HEADER_BYTES = 100e6
const READABLE = /^(F(16|32|64)|BF16|[IU](8|16|32|64)|BOOL)$/

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const tensorSchema = v.object({ dtype: v.string(), shape: v.array(count), data_offsets: v.tuple([count, count]) })
const headerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.objectWithRest({ __metadata__: v.optional(v.unknown()) }, tensorSchema),
)
type Tensor = v.InferOutput<typeof tensorSchema>

export const isSafetensors = (bytes: Uint8Array): boolean => hasSignature(bytes, '\0\0\0\0{', 4)

const damagedHeaderError = (place: string) =>
  problemIn(place, {
    en: 'its .safetensors header is damaged. Save or copy it again.',
    zh: '.safetensors 文件头已损坏，请重新保存或复制。',
  })

const badOffsetsError = (place: string) =>
  problemIn(place, {
    en: 'the offsets in its .safetensors header do not match its tensors. Save or copy it again.',
    zh: '.safetensors 文件头中的偏移量与张量不符，请重新保存或复制。',
  })

function valueType(dtype: string): ValueType | undefined {
  if (!READABLE.test(dtype)) return undefined
  if (dtype === 'BOOL') return { kind: 'b', size: 1, bigEndian: false }
  const kind = dtype === 'BF16' ? 'B' : dtype[0].toLowerCase()
  return { kind, size: Number(dtype.replace(/\D/g, '')) / 8, bigEndian: false }
}

/** The format has no checksum, but its tensors must fill the body with no gap or overlap. */
function checkOffsets(place: string, tensors: Tensor[], bodyLength: number): void {
  let filled = 0
  for (const { dtype, shape, data_offsets: offsets } of tensors) {
    const type = valueType(dtype)
    const length = type ? shape.reduce((product, axis) => product * axis, type.size) : offsets[1] - offsets[0]
    if (offsets[0] !== filled || offsets[1] !== filled + length || length < 0) throw badOffsetsError(place)
    filled += length
  }
  if (filled > bodyLength) throw truncatedFileError(place)
  if (filled < bodyLength) throw badOffsetsError(place)
}

function formatOf(place: string, { dtype, shape }: Tensor): ArrayFormat {
  const type = valueType(dtype)
  if (type) return { type, shape, fortranOrder: false }
  throw problemIn(place, {
    en: `its type is ${excerpt(dtype)}, which is not read. Save tensor.float().`,
    zh: `其数据类型是 ${excerpt(dtype)}，无法读取。请保存 tensor.float()。`,
  })
}

/** Each tensor's name and bytes. `format` throws for a type that is not read. */
export function listSafetensors({ name, bytes }: DataFile) {
  if (bytes.length <= LENGTH_BYTES) throw truncatedFileError(name)
  const bodyStart = LENGTH_BYTES + Number(viewOf(bytes).getBigUint64(0, true))
  if (bodyStart > MAX_HEADER_BYTES) throw damagedHeaderError(name)
  if (bodyStart > bytes.length) throw truncatedFileError(name)
  const header = v.safeParse(headerSchema, decodeUtf8(bytes.subarray(LENGTH_BYTES, bodyStart)))
  if (!header.success) throw damagedHeaderError(name)

  const tensors = Object.entries(header.output)
    .filter((entry): entry is [string, Tensor] => entry[0] !== '__metadata__')
    .sort(([, { data_offsets: a }], [, { data_offsets: b }]) => a[0] - b[0] || a[1] - b[1])
  if (tensors.length === 0) throw problemIn(name, { en: 'it holds no tensors.', zh: '其中没有张量。' })
  checkLimit(name, tensors.length, dataLimits.columns, units.arrays)
  const body = bytes.subarray(bodyStart)
  checkOffsets(
    name,
    tensors.map(([, tensor]) => tensor),
    body.length,
  )
  return tensors.map(([key, tensor]) => ({
    name: excerpt(key, 100),
    body: body.subarray(...tensor.data_offsets),
    format: (place: string) => formatOf(place, tensor),
  }))
}

export const readSafetensors = (file: DataFile): ParsedFile =>
  readArchive(
    file.name,
    listSafetensors(file).map(({ name, body, format }) => ({
      name,
      read: (place) => arrayColumns(place, body, format(place)),
    })),
  )
