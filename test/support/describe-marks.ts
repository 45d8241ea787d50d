const rounded = (values, decimals = 0) => values.map((value) => +value.toFixed(decimals) + 0).join(' ')
const boxText = ({ x, y, width, height }) => rounded([x, y, width, height])
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length

/** A short path is written out. A long one is known by its start, its length and its mean coordinate. */
function pathText(path) {
  const numbers = (path.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number)
  if (numbers.length <= 8) return path.replace(/-?[\d.]+(e-?\d+)?/g, (number) => rounded([+number]))
  return `M${rounded(numbers.slice(0, 2))}… ${numbers.length} numbers about ${rounded([mean(numbers)], 1)}`
}

const styleText = (style) =>
  Object.entries(style).flatMap(([key, value]) =>
    !value ? [] : value === true ? key : `${key}=${typeof value === 'number' ? rounded([value], 2) : value}`,
  )

const describers = {
  text: ({ source, box, size, ink, bold, halo }) => [
    boxText(box),
    ...styleText({ size, ink, bold, halo }),
    JSON.stringify(source),
  ],
  shape: ({ path, fill, stroke, width, dashed, opacity, halo, clip }) => [
    pathText(path),
    ...styleText({ fill, stroke, width, dashed, opacity, halo, clipped: !!clip }),
  ],
  cloud: ({ view, layers }) => [
    boxText(view.box),
    ...styleText({ unit: view.unit }),
    ...layers.map(
      ({ positions: { from }, paint, matrix }) =>
        `${from.length / 3} dots by ${paint.by} from ${rounded([...from.slice(0, 3)], 2)}${matrix ? ` times ${rounded(matrix.flat(), 2)}` : ''}`,
    ),
  ],
  heat: ({ box, values }) => [boxText(box), `${values.length} values about ${rounded([mean(values)], 3)}`],
  pixels: ({ box, values }) => [boxText(box), `${values.length} bytes about ${rounded([mean(values)], 0)}`],
  grip: ({ id, box }) => [boxText(box), id],
}

/** One line for each mark, so that a change to a figure reads as a diff. */
export const describeMarks = (marks) =>
  marks.map((mark) => `${[mark.type, ...describers[mark.type](mark)].join(' ')}\n`).join('')
