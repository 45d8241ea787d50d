import type { Phrase } from '@shared/base/phrase'
import { lectureLimits } from '@shared/document/lecture'
import type { Condition, Task } from '@shared/document/task'

export const kindNames: Record<Task['kind'], Phrase> = {
  choice: { en: 'Choice', zh: '选择' },
  number: { en: 'Number', zh: '数值' },
  text: { en: 'Text', zh: '简答' },
  goal: { en: 'Goal', zh: '目标' },
}

export const relationNames: Record<Condition['is'], Phrase> = {
  above: { en: 'above', zh: '大于' },
  below: { en: 'below', zh: '小于' },
  equal: { en: 'equal to', zh: '等于' },
}

export const words = {
  reading: { en: 'Text for students', zh: '给学生的文字' },
  readingHint: {
    en: 'Students read this in the hand-out. Markdown, with $…$ for mathematics.',
    zh: '学生会在讲义中读到这段文字。可用 Markdown，用 $…$ 写公式。',
  },
  preview: { en: 'Preview as a student', zh: '以学生视角预览' },
  notesApart: { en: 'Private notes go in the strip below.', zh: '私人备注请写在下方的讲座栏。' },

  controls: { en: 'Controls for students', zh: '给学生的控件' },
  controlsAre: (labels: Phrase[]): Phrase => ({
    en: `Controls: ${labels.map(({ en }) => en).join(', ') || 'none'}`,
    zh: `控件：${labels.map(({ zh }) => zh).join('、') || '无'}`,
  }),
  laterControls: { en: 'Shown only after a choice in those:', zh: '在上面的控件中做出相应选择后才出现：' },
  mostControls: {
    en: `A slide offers at most ${lectureLimits.controls} controls.`,
    zh: `一张幻灯片最多提供 ${lectureLimits.controls} 个控件。`,
  },

  task: { en: 'Task', zh: '习题' },
  addTask: { en: 'Set a task', zh: '布置一道题' },
  removeTask: { en: 'Remove the task', zh: '移除这道题' },
  removed: (key: string): Phrase => ({
    en: `Removed the task. ${key} brings it back.`,
    zh: `已移除这道题。按 ${key} 可恢复。`,
  }),
  kind: { en: 'Kind of task', zh: '题型' },
  prompt: { en: 'What students are to do', zh: '题干' },
  several: { en: 'Students may tick several', zh: '允许多选' },
  value: { en: 'Right number', zh: '正确数值' },
  tolerance: { en: 'Tolerance', zh: '允许误差' },
  exactly: { en: 'With no tolerance, a rounded answer is wrong.', zh: '允许误差为 0 时，四舍五入的答案算错。' },
  negative: { en: 'A tolerance cannot be negative.', zh: '允许误差不能为负。' },
  hint: { en: 'Hint', zh: '提示' },
  solution: { en: 'Solution', zh: '解答' },
  withhold: { en: 'Withhold the answer and the solution', zh: '不公开答案和解答' },
  isWithheld: {
    en: 'They stay out of the hand-out. Students get no verdict until you mark their files.',
    zh: '它们不会写入讲义。学生得不到即时判定，由你批改他们的文件。',
  },
  hidesConditions: {
    en: 'The conditions stay out of the hand-out too, so say in the prompt what is wanted. You mark the students’ files.',
    zh: '条件也不会写入讲义，请在题干中写明要求。由你批改学生的文件。',
  },
  isSelfChecked: {
    en: 'Students check themselves, so the answer and the solution are in the hand-out.',
    zh: '学生可以自查，因此答案和解答都在讲义文件中。',
  },
  isRead: {
    en: 'You read the answers yourself. The solution is in the hand-out.',
    zh: '答案由你亲自批阅。解答在讲义文件中。',
  },

  quantity: (number: number): Phrase => ({ en: `Quantity of condition ${number}`, zh: `条件 ${number} 的量` }),
  relation: (number: number): Phrase => ({ en: `Test of condition ${number}`, zh: `条件 ${number} 的要求` }),
  bound: (number: number): Phrase => ({ en: `Value of condition ${number}`, zh: `条件 ${number} 的数值` }),
  removeCondition: (number: number): Phrase => ({ en: `Remove condition ${number}`, zh: `移除条件 ${number}` }),
  addCondition: { en: 'Add a condition', zh: '添加条件' },
  mustHold: { en: 'must hold', zh: '必须成立' },
  mustFail: { en: 'must not hold', zh: '必须不成立' },
  now: (value: Phrase): Phrase => ({ en: `Now: ${value.en}`, zh: `当前：${value.zh}` }),
  noQuantities: {
    en: 'This slide shows nothing that a goal can ask about.',
    zh: '这张幻灯片上没有可作为目标的量。',
  },
  isReached: { en: 'The figure on show meets the goal.', zh: '当前显示的图形满足目标。' },
}
