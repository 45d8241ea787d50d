import type { AddCommand } from '../common/desktop'

const addDownloadElectron: AddCommand = (program, { downloadElectron }) => {
  if (downloadElectron)
    program.command('download-electron').description("try Electron's download again").action(downloadElectron)
}

export default addDownloadElectron
