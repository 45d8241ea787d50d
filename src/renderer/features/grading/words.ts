import { type Language, type Phrase, plural } from '@shared/base/phrase'
import { type Verdict, verdictWords } from '@shared/document/answer-marking'
import { quotable } from '@shared/document/scene-file'
import { inLanguage, type Wording } from '@shared/document/wording'

const quoted = (title: Wording, language: Language) => `“${quotable(inLanguage(title, language))}”`

export const signs: Record<Verdict, string> = { right: '✓', wrong: '×', unanswered: '–', lecturer: '?' }

/** Here it is the lecturer who reads them. */
export const verdictNames = { ...verdictWords, lecturer: { en: 'to read', zh: '待批改' } }

export const words = {
  marks: { en: 'Marks', zh: '成绩' },
  marking: { en: 'Marking…', zh: '正在批改…' },
  count: (students: number, tasks: number): Phrase => ({
    en: `${plural(students, 'student')}, ${plural(tasks, 'task')}`,
    zh: `${students} 名学生，${tasks} 道习题`,
  }),
  add: { en: 'Add files…', zh: '添加文件…' },
  clear: { en: 'Clear', zh: '清空' },
  clearHelp: { en: 'Empty the table. The files stay where they are.', zh: '清空表格，不会改动文件。' },
  saveCsv: { en: 'Save CSV…', zh: '保存 CSV…' },
  student: { en: 'Student', zh: '学生' },
  right: { en: 'Right', zh: '答对' },
  toRead: { en: 'To read', zh: '待批改' },
  task: (number: number, scene: number): Phrase => ({
    en: `Task ${number}, on scene ${scene}`,
    zh: `习题 ${number}（第 ${scene} 个场景）`,
  }),
  isOlder: { en: 'Of the files under one name, only the latest counts.', zh: '同一姓名下的多份文件，只计最新的一份。' },
  countOlder: { en: 'Count as another student', zh: '算作另一名学生' },
  remarks: (refused: number, remarks: number): Phrase => ({
    en: [refused && `${plural(refused, 'file')} not marked`, remarks && plural(remarks, 'remark')]
      .filter(Boolean)
      .join(', '),
    zh: [refused && `${refused} 个文件未批改`, remarks && `${remarks} 条说明`].filter(Boolean).join('，'),
  }),
  answer: { en: 'Answer', zh: '学生的答案' },
  key: { en: 'Right answer', zh: '正确答案' },
  solution: { en: 'Solution', zh: '解答' },
  reworded: { en: 'the task has changed since', zh: '此后题目有改动' },
  oldLetters: {
    en: 'The letters are those of the student’s hand-out, where the choices may have been others.',
    zh: '这些字母对应学生手中的讲义，那里的选项可能与现在不同。',
  },
  markInCsv: {
    en: 'The app gives this no mark. Its place in the CSV is left empty for yours.',
    zh: '应用不给这个答案打分。CSV 中的得分栏留空，由你填写。',
  },
  tries: (count: number): Phrase => ({
    en: count === 1 ? 'Checked once.' : `Checked ${count} times.`,
    zh: `检查了 ${count} 次。`,
  }),
  sawHint: { en: 'Saw the hint.', zh: '看过提示。' },
  sawSolution: { en: 'Saw the solution.', zh: '看过解答。' },
  showScene: { en: 'Open the student’s scene', zh: '打开学生的场景' },
  sceneOf: (student: string, number: number): Phrase => ({
    en: `${student}: the scene for task ${number}`,
    zh: `${student}：习题 ${number} 的场景`,
  }),
  back: { en: 'Back to the marks', zh: '返回成绩' },
  doesNotFit: {
    en: 'The answer does not fit the task as it now is.',
    zh: '这个答案与现在的题目对不上。',
  },

  noTasks: { en: 'The lecture sets no tasks, so there is nothing to mark.', zh: '这场讲座没有习题，无可批改。' },
  openLectureFirst: (title: Wording = ''): Phrase => ({
    en: `Answers are marked by the lecture that set the tasks. Open ${title ? `the lecture ${quoted(title, 'en')}` : 'that lecture'}, and then open the answers again.`,
    zh: `批改答案需要布置这些习题的讲座。请先打开${title ? `讲座${quoted(title, 'zh')}` : '该讲座'}，再重新打开答案文件。`,
  }),
  noneMarked: ([first]: Phrase[]): Phrase => ({
    en: `No file could be marked. ${first?.en ?? 'There is no .json file there.'}`,
    zh: `没有可以批改的文件。${first?.zh ?? '那里没有 .json 文件。'}`,
  }),
}

/** Each follows the names of the files that it is about. */
export const remarkWords = {
  notMarked: (cause: Phrase): Phrase => ({ en: `Not marked. ${cause.en}`, zh: `未批改。${cause.zh}` }),
  otherLecture: (title: Wording): Phrase => ({
    en: `The answers are to another lecture${title ? `, ${quoted(title, 'en')}` : ''}.`,
    zh: `这是另一场讲座${title ? quoted(title, 'zh') : ''}的答案。`,
  }),
  otherTitle: (title: Wording): Phrase => ({
    en: `The hand-out had ${title ? `another title, ${quoted(title, 'en')}` : 'no title'}, but its tasks match.`,
    zh: `讲义${title ? `的标题是${quoted(title, 'zh')}，与本讲座不同` : '没有标题'}，但习题相符。`,
  }),
  noName: { en: 'The student gave no name.', zh: '学生没有填写姓名。' },
  changed: (number: number, scene: number): Phrase => ({
    en: `Task ${number}, on scene ${scene}, has changed since it was answered. Check its mark.`,
    zh: `习题 ${number}（第 ${scene} 个场景）在作答之后有改动，请核对其判定。`,
  }),
  toMark: (numbers: number[]): Phrase => ({
    en: `Left for you to mark: ${numbers.length === 1 ? 'task' : 'tasks'} ${numbers.join(', ')}.`,
    zh: `待你打分：习题 ${numbers.join('、')}。`,
  }),
  gone: (id: string): Phrase => ({
    en: `A task that was answered, ${quoted(id, 'en')}, is no longer in the lecture.`,
    zh: `已作答的习题${quoted(id, 'zh')}已不在讲座中。`,
  }),
  older: (file: string, hasMore: boolean): Phrase => ({
    en: `This is the latest file under its student’s name, and replaces ${quotable(file)}${hasMore ? ', which answers tasks that this one does not' : ''}.`,
    zh: `这是同一姓名下最新的文件，取代 ${quotable(file)}${hasMore ? '；后者回答了本文件没有回答的习题' : ''}。`,
  }),
}

export const columnWords = {
  marks: { en: 'marks', zh: '成绩' },
  student: { en: 'student', zh: '学生' },
  ...verdictNames,
  mark: (number: number, scene: number): Phrase => ({
    en: `task ${number} (scene ${scene}) mark`,
    zh: `习题 ${number}（场景 ${scene}）得分`,
  }),
  answer: (number: number, scene: number): Phrase => ({
    en: `task ${number} (scene ${scene}) answer`,
    zh: `习题 ${number}（场景 ${scene}）答案`,
  }),
  solutions: { en: 'solutions seen', zh: '看过的解答数' },
  file: { en: 'file', zh: '文件' },
  saved: { en: 'saved', zh: '保存时间' },
  remarks: { en: 'remarks', zh: '说明' },
}
