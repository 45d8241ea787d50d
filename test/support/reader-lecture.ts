import { encode } from 'fast-png'
import { newSlide } from '@shared/document/new-slide'
import { standalone } from '@renderer/chapters/scene-figure'
import { drawFigure } from './figures'
import { inkOn, ring, segment } from './ink'
import { lastStepsOfProof, light } from './scenes'

const twist = { kind: 'twist', a: 1.5 }
const clouds = { rotation: { shown: ['z', 'h'] } }

function gradient(width, height) {
  const data = Uint8Array.from({ length: 3 * width * height }, (_, i) =>
    i % 3 === 0 ? (255 * ((i / 3) % width)) / width : i % 3 === 1 ? (85 * i) / (width * height) : 160,
  )
  const png = Buffer.from(encode({ width, height, channels: 3, data }))
  return { data: `data:image/png;base64,${png.toString('base64')}`, width, height }
}

const live = (title, scene, more = {}) => ({ title, notes: '', plays: false, scene: light(scene), ...more })

function inked(slide, lines) {
  const drawn = drawFigure(slide.scene)
  return { ...slide, scene: { ...slide.scene, ink: inkOn(drawn, lines(drawn)) } }
}

const ringRound = (drawn, id) => {
  const { x, y, width, height } = drawn.parts.find((part) => part.id === id).box
  return ring([x + width / 2, y + height / 2], Math.min(width, height) / 3)
}

const WIDE = String.raw`L(h)=\sum_i \mathbb E\,(h_i(z')-h_i(z))^2=2n-2\sum_i \mathbb E\,[h_i(z')\,h_i(z)]\ge 2n-2n\rho=2n(1-\rho)`

/** A slide of every kind, by name. */
export const pages = {
  title: newSlide(
    { layout: 'title', text: { en: 'A short class', zh: '一堂短课' } },
    { en: 'Why the best encoder is a rotation', zh: '为什么最优编码器是一个旋转' },
  ),
  text: {
    ...newSlide(
      {
        layout: 'text',
        reveal: true,
        text: `- A *world* has a state $z$.\n- An encoder gives $h(z)$.\n\n$$${WIDE}$$\n\n![A gradient](picture-1)`,
        pictures: { 'picture-1': gradient(320, 120) },
      },
      'The loss $L$ *is* 2*3 <b>',
    ),
    notes: 'Speak slowly here.',
  },
  clouds: live(
    'Two clouds',
    { panels: { rotation: { shown: ['z', 'h'], reveal: [['z'], ['h']] } } },
    {
      reading: {
        en: 'On one side is the state $z$ of the world, and on the other what the encoder makes of it. **Drag** the second cloud to turn $Q$: its dots move, but its shape never does.\n\nThat is why no test of the output alone can tell one rotation from another.',
        zh: '一边是世界的状态 $z$，另一边是编码器给出的结果。**拖动**第二团点云可以转动 $Q$：点在动，形状却始终不变。\n\n所以，只看输出的任何检验都分不出两个旋转。',
      },
      controls: [],
    },
  ),
  whole: live('The whole figure', { map: twist }),
  question: live(
    'The twist loses',
    {
      map: twist,
      panels: { rotation: { shown: ['h', 'loss'] } },
      question: {
        text: 'Is the loss of $h$ at its floor?',
        choices: ['Yes', 'No, it is above $2n(1-\\rho)$'],
        correct: [1],
        answer: 'A twist always costs more.',
        withheld: ['loss'],
      },
    },
    { reading: 'The twist keeps the law and raises the loss.' },
  ),
  proof: live('The end of the proof', lastStepsOfProof, { controls: ['rho'] }),
  goal: live(
    'Raise the loss',
    {
      map: { ...twist, a: 0 },
      content: { layout: 'text-figure', text: 'A twist turns each layer by its own angle.' },
    },
    {
      controls: ['a', 'no-such-control', 'rho'],
      task: {
        kind: 'goal',
        id: 'raise',
        text: 'Find a map with a loss above 1.',
        hint: 'Twist it.',
        solution: '',
        conditions: [{ quantity: 'loss', is: 'above', value: 1, tolerance: 0 }],
      },
    },
  ),
  theorem: live(
    'The theorem',
    { chapter: 'basics', settings: { basics: { view: 'theorem' } } },
    { reading: 'Four hypotheses.', controls: [] },
  ),
  comparison: live('A rotation beside a twist', {
    map: twist,
    pinned: { rho: 0.9, seed: 7, points: 500, samples: 2000, map: light().map, settings: {} },
  }),
  picture: newSlide({ layout: 'picture', text: '', picture: { ...gradient(960, 540), description: 'Sunrise' } }),
  board: inked(newSlide({ layout: 'board', text: '' }, 'At the board'), () => [
    ring([600, 540], 200),
    segment([900, 540], [1600, 300]),
  ]),
  ink: inked(live('A ring round a cloud', { panels: clouds }), (drawn) => [ringRound(drawn, 'h')]),
  last: {
    ...newSlide({ layout: 'text-picture', text: 'That is all.', picture: gradient(400, 400) }, 'Summary'),
    task: {
      kind: 'number',
      id: 'floor',
      text: 'What is $2n(1-\\rho)$?',
      hint: '',
      solution: '',
      value: 0.6,
      tolerance: 0,
    },
  },
}

/** The number of a page, counted from 1. */
export const numberOf = (name) => Object.keys(pages).indexOf(name) + 1

export const readerLecture = {
  title: { en: 'Rotations', zh: '旋转' },
  slides: Object.values(pages).map((slide) => ({ ...slide, scene: standalone(slide.scene) })),
}
