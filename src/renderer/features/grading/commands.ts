import { host } from '../../host'
import type { CommandGroup } from '../common/command'
import { useNotices } from '../common/notices'
import { openChosen } from '../common/open-files'
import opener from './opener'
import { useGrading } from './store'

export default (): CommandGroup[] => {
  if (host.isHandout) return []
  const [grading, notices] = [useGrading(), useNotices()]
  return [
    {
      menu: 'lecture',
      order: 54.5,
      commands: [
        {
          id: 'mark-answers',
          label: { en: 'Mark students’ answers…', zh: '批改学生的答案…' },
          enabled: !notices.task,
          run: () => openChosen(opener.extensions, opener),
        },
        {
          id: 'show-marks',
          label: { en: 'Show the marks', zh: '显示成绩' },
          enabled: !notices.task && grading.submissions.length > 0,
          run: () => grading.show().catch(notices.showError),
        },
      ],
    },
  ]
}
