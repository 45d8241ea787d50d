import { sceneOf } from './quick-scene'

const words = sceneOf('rotation', {}, { content: { layout: 'text', text: '' } })
const when = (quantity, is, value) => ({ quantity, is, value })

export const tasks = {
  choice: {
    kind: 'choice',
    text: { en: 'Which map has the least loss $L$?', zh: '哪个映射的损失 $L$ 最小？' },
    choices: [{ en: 'A twist', zh: '扭转' }, '$h(z)=Qz$', '<b>$h(z)=z^3$</b>'],
    correct: [1],
    hint: 'Think of lengths.',
    solution: 'A rotation keeps $\\lVert z-z^\\prime\\rVert$.',
  },
  number: { kind: 'number', text: 'What does a step keep of $\\mathrm{he}_2$?', value: 0.81, tolerance: 0.005 },
  text: { kind: 'text', text: 'Explain why a rotaton keeps the Gaussian cloud as it is.' },
  goal: {
    kind: 'goal',
    text: 'Find a map with green checks and a loss above 1.',
    hint: 'Twist harder.',
    conditions: [when('checks', 'equal', 1), when('loss', 'above', 1), when('rho', 'equal', 0.9)],
  },
  withheld: {
    kind: 'choice',
    text: 'Which are orthogonal?',
    choices: ['$I$', '$2I$', '$-I$'],
    several: true,
    withheld: true,
  },
}

/** A lecture's document with a slide for each task, and a last one for handing in. */
export const homeworkLecture = (title = 'Week 1', all = tasks) => ({
  format: 'mehler-lab-lecture',
  version: 2,
  title,
  slides: [
    ...Object.entries(all).map(([id, task]) => ({
      title: id,
      task: { id, ...task },
      ...(task.kind === 'goal'
        ? { scene: sceneOf('rotation', {}, { map: { kind: 'twist', a: 0.3 } }), controls: ['a'] }
        : { scene: words }),
    })),
    { title: 'The end', scene: words },
  ],
})
