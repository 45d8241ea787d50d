import type { Phrase } from '@shared/base/phrase'
import { lectureLimits } from '@shared/document/lecture'

export const words = {
  lecture: { en: 'Lecture', zh: '讲座' },
  strip: { en: 'Lecture strip', zh: '讲座栏' },
  closeStrip: { en: 'Close the lecture strip', zh: '关闭讲座栏' },
  scenes: { en: 'Scenes of the lecture', zh: '讲座的场景' },
  listHelp: {
    en: 'Arrow keys choose a scene, with Shift they move it, and Delete removes it.',
    zh: '方向键选择场景，按住 Shift 可移动场景，按 Delete 删除。',
  },
  lectureTitle: { en: 'Title of the lecture', zh: '讲座标题' },
  sceneTitle: { en: 'Title of the scene', zh: '场景标题' },
  untitled: { en: 'Untitled', zh: '未命名' },
  notes: { en: 'Speaker’s notes', zh: '演讲备注' },
  noNotes: { en: 'This scene has no notes.', zh: '此场景没有备注。' },
  plays: { en: 'Plays on arrival', zh: '进入时播放' },
  empty: {
    en: 'Set up a figure above, then add it. A lecture is a list of such scenes.',
    zh: '先在上方调好图形，再添加进来。一场讲座就是一串这样的场景。',
  },
  unsaved: { en: 'Not saved', zh: '未保存' },
  add: { en: 'Add the current scene', zh: '添加当前场景' },
  update: { en: 'Update from the current scene', zh: '用当前场景更新' },
  revert: { en: 'Revert the figure to the scene', zh: '将图形还原为场景' },
  differs: (number: number): Phrase => ({ en: `Differs from scene ${number}`, zh: `与第 ${number} 个场景不同` }),
  delete: { en: 'Delete the scene', zh: '删除场景' },
  earlier: { en: 'Move the scene earlier', zh: '前移场景' },
  later: { en: 'Move the scene later', zh: '后移场景' },
  builtIn: { en: 'Open the built-in lecture', zh: '打开内置讲座' },
  offer: { en: 'A 50-minute lecture is ready to give.', zh: '内置一场 50 分钟的讲座，可直接开讲。' },
  decline: { en: 'Not now', zh: '以后再说' },

  /** These are for buttons, where the menu's full words would not fit. */
  short: {
    add: { en: 'Add scene', zh: '添加场景' },
    update: { en: 'Update', zh: '更新' },
    revert: { en: 'Revert', zh: '还原' },
    delete: { en: 'Delete', zh: '删除' },
    new: { en: 'New', zh: '新建' },
    open: { en: 'Open', zh: '打开' },
    save: { en: 'Save', zh: '保存' },
    notes: { en: 'Notes', zh: '备注' },
    rehearse: { en: 'Rehearse', zh: '排练' },
    blank: { en: 'Blank', zh: '黑屏' },
    stop: { en: 'End', zh: '结束' },
  },

  present: { en: 'Present', zh: '放映' },
  previous: { en: 'Previous step or scene', zh: '上一步或上一个场景' },
  next: { en: 'Next step or scene', zh: '下一步或下一个场景' },
  nextScene: { en: 'Next scene', zh: '下一个场景' },
  nextStep: { en: 'Next step', zh: '下一步' },
  steps: (count: number): Phrase => ({ en: `${count} steps`, zh: `${count} 步` }),
  step: (number: number, count: number): Phrase => ({
    en: `Step ${number} of ${count}`,
    zh: `第 ${number} 步，共 ${count} 步`,
  }),
  last: { en: 'This is the last scene.', zh: '这是最后一个场景。' },
  spotlight: { en: 'Spotlight', zh: '聚光灯' },
  moveSpotlight: { en: 'Move the spotlight', zh: '移动聚光灯' },
  blanked: { en: 'The screen is blank', zh: '屏幕已黑屏' },
  swap: { en: 'Swap the displays', zh: '交换显示器' },
  presenterView: { en: 'Presenter view', zh: '演讲者视图' },
  talkControls: { en: 'Presenting', zh: '放映' },
  onScreen: { en: 'What the audience sees', zh: '观众看到的画面' },
  elapsed: { en: 'Time so far', zh: '已用时间' },
  holdTimer: { en: 'Pause timer', zh: '暂停计时' },
  runTimer: { en: 'Resume timer', zh: '继续计时' },
  resetTimer: { en: 'Reset timer', zh: '重新计时' },

  full: {
    en: `A lecture holds at most ${lectureLimits.slides} scenes.`,
    zh: `一场讲座最多包含 ${lectureLimits.slides} 个场景。`,
  },
  keepsCrashing: {
    en: 'The window kept crashing, so it shows the opening scene. The lecture is unchanged.',
    zh: '窗口反复崩溃，因此改为显示开场场景。讲座内容未受影响。',
  },
  place: (number: number, count: number, title: string): Phrase => ({
    en: `Scene ${number} of ${count}. ${title}`,
    zh: `第 ${number} 个场景，共 ${count} 个。${title}`,
  }),
  updated: (number: number): Phrase => ({ en: `Updated scene ${number}.`, zh: `已更新第 ${number} 个场景。` }),
  deleted: (number: number, key: string): Phrase => ({
    en: `Deleted scene ${number}. ${key} brings it back.`,
    zh: `已删除第 ${number} 个场景。按 ${key} 可恢复。`,
  }),
  notKept: (cause: Phrase): Phrase => ({
    en: `Unsaved changes would not survive a crash, so save the lecture yourself. ${cause.en}`,
    zh: `未保存的修改在崩溃后将无法恢复，请手动保存讲座。${cause.zh}`,
  }),
  notRestored: (cause: Phrase, path: string): Phrase => ({
    en: `The lecture that was open could not be restored. ${cause.en} It is now in ${path}.`,
    zh: `无法恢复上次打开的讲座。${cause.zh}它现在位于 ${path}。`,
  }),
}
