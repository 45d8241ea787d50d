import type { Phrase } from '@shared/base/phrase'
import type { Status } from './store'

export const statusWords: Record<Status, Phrase> = {
  unanswered: { en: 'not answered', zh: '未作答' },
  answered: { en: 'answered', zh: '已作答' },
  right: { en: 'right', zh: '正确' },
  wrong: { en: 'not right yet', zh: '还不对' },
}

export const words = {
  task: { en: 'Task', zh: '习题' },
  numbered: (place: number, count: number) => ({
    en: `Task ${place} of ${count}`,
    zh: `第 ${place} 题，共 ${count} 题`,
  }),
  chooseOne: { en: 'Choose one', zh: '单选' },
  chooseAll: { en: 'Choose all that are right', zh: '多选：选出所有正确的' },
  yourNumber: { en: 'Your answer, as a number or a calculation', zh: '你的答案（数字或算式）' },
  within: (tolerance: number) => ({ en: `It may be off by ${tolerance}`, zh: `允许误差 ${tolerance}` }),
  readAs: (value: string) => ({ en: `Read as ${value}`, zh: `读作 ${value}` }),
  yourText: { en: 'Your answer', zh: '你的答案' },
  used: (length: number, most: number) => ({
    en: `${length} of at most ${most} characters`,
    zh: `已有 ${length} 个字符，最多 ${most} 个`,
  }),
  goal: { en: 'Change the figure until all of this holds', zh: '调整图形，使以下各项都成立' },
  met: { en: 'holds', zh: '成立' },
  unmet: { en: 'does not hold', zh: '不成立' },
  goalMet: { en: 'Goal reached: press Check', zh: '已达成目标：请按“检查”' },
  goalRecorded: { en: 'Goal reached and recorded', zh: '已达成目标并已记录' },
  check: { en: 'Check', zh: '检查' },
  record: { en: 'Record this figure', zh: '记录当前图形' },
  recorded: { en: 'A figure is recorded', zh: '已记录一个图形' },
  notRecorded: { en: 'No figure is recorded yet', zh: '尚未记录图形' },
  bringBack: { en: 'Show my recorded figure', zh: '显示我记录的图形' },
  hint: { en: 'Hint', zh: '提示' },
  solution: { en: 'Solution', zh: '解答' },
  answerFirst: { en: 'Give an answer first.', zh: '请先作答。' },
  right: { en: 'Right.', zh: '答对了。' },
  wrong: { en: 'Not right yet. Try again.', zh: '还不对，再试一次。' },
  rightFigure: { en: 'Right. Your figure is recorded.', zh: '答对了。你的图形已记录。' },
  rightEarlier: { en: 'The figure that you recorded is right.', zh: '你之前记录的图形是对的。' },
  wrongFigure: { en: 'Not there yet. Change the figure and check again.', zh: '还没达到目标。调整图形后再检查。' },
  checking: { en: 'Checking…', zh: '正在检查…' },
  unchecked: {
    en: 'This page does not check this task: your lecturer marks it.',
    zh: '本页不检查这道题，由老师批改。',
  },
  forLecturer: {
    en: 'Answered, but not checked here. Your lecturer marks it from the file that you hand in.',
    zh: '已作答，但本页不作检查。老师会根据你提交的文件批改。',
  },
  otherFigure: {
    en: 'Your answer is the figure that you recorded, not the one on show.',
    zh: '你的答案是之前记录的图形，而不是当前显示的这个。',
  },
  reworded: { en: 'This task has been reworded since you answered it.', zh: '你作答之后，这道题的文字有改动。' },
  keep: { en: 'Keep my answer', zh: '保留我的答案' },
  unkept: {
    en: 'This browser cannot keep your answers: its storage is blocked or full. Use “Save my answers” before you leave this page.',
    zh: '此浏览器无法保留你的答案：存储被禁用或已满。离开本页前请使用“保存我的答案”。',
  },

  handIn: { en: 'Hand in your answers', zh: '提交答案' },
  answered: (done: number, count: number) => ({
    en: `${done} of ${count} ${count === 1 ? 'task' : 'tasks'} answered`,
    zh: `共 ${count} 题，已作答 ${done} 题`,
  }),
  open: (places: number[]) => ({ en: `Still open: ${places.join(', ')}`, zh: `未完成：第 ${places.join('、')} 题` }),
  name: { en: 'Your name', zh: '你的姓名' },
  nameFirst: {
    en: 'Type your name first, so that your lecturer knows whose file it is.',
    zh: '请先填写姓名，老师才知道这是谁的文件。',
  },
  save: { en: 'Save my answers', zh: '保存我的答案' },
  saved: (name: string) => ({
    en: `The file is called “${name}”. Send it to your lecturer.`,
    zh: `文件名为“${name}”。请把它发给老师。`,
  }),
  contents: {
    en: 'This page sends nothing: you give the file to your lecturer. It holds your name, your answers, your number of tries, and whether you opened each hint and solution.',
    zh: '本页不会发送任何内容，文件由你交给老师。文件包含你的姓名、答案、尝试次数，以及是否看过各题的提示和解答。',
  },
  selfChecked: {
    en: 'The answers to the tasks that this page checks are inside the page, where anyone can find them.',
    zh: '由本页自动检查的题目，其答案就在本页文件之中，任何人都能找到。',
  },
  load: { en: 'Load saved answers…', zh: '载入已保存的答案…' },
  loadAnyway: { en: 'Load', zh: '载入' },
  loaded: (name: string) => ({ en: `Loaded “${name}”.`, zh: `已载入“${name}”。` }),
  oneFile: { en: 'Choose one file.', zh: '请只选择一个文件。' },
  afresh: { en: 'Start afresh…', zh: '重新开始…' },
  afreshWarning: {
    en: 'Erase the name and all the answers to this lecture from this browser? Saved files stay as they are.',
    zh: '要从此浏览器中清除姓名和本讲座的全部答案吗？已保存的文件不受影响。',
  },
  erase: { en: 'Erase', zh: '清除' },
  erased: { en: 'The name and the answers are erased.', zh: '姓名和答案已清除。' },
  cancel: { en: 'Cancel', zh: '取消' },
}
