/** Switches that Chromium reads from the same command line as the app's own arguments. */
const chromiumSwitch =
  /^--(no-sandbox|inspect|remote-debugging|user-data-dir|log-|ozone-|use-(gl|angle)|ignore-gpu|force-|(dis|en)able-)|^-psn_/

/** The arguments meant for the app. Run from a checkout, Electron's first plain argument is the app's folder. */
export function ownArguments(argv: string[], packaged: boolean): string[] {
  const start = packaged ? 1 : argv.findIndex((argument, i) => i > 0 && !argument.startsWith('-')) + 1
  // The launcher ends Chromium's switches with `--`, and everything after that is the app's.
  if (argv[start] === '--') return argv.slice(start + 1)
  return argv.slice(start).filter((argument) => !chromiumSwitch.test(argument))
}
