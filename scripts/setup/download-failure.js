const ELSEWHERE = 'set ELECTRON_MIRROR to a mirror or MEHLER_ELECTRON to an Electron executable'

/** @type {[sign: RegExp, advice: string][]} The first whose sign is in the cause applies. */
const ADVICE = [
  [
    /native binding|DLOPEN|Application Control/i,
    'The archive came, but this system blocks the library that unpacks it, as Smart App Control does on Windows. ' +
      "Unzip it yourself from Electron's own cache, and set MEHLER_ELECTRON to the executable in it",
  ],
  [/ENOSPC|no space left/i, 'Free 500 MB on the disk, or set MEHLER_CACHE to a folder on another'],
  [
    /(EACCES|EPERM|EROFS|EBUSY): /,
    'Something, such as a virus scanner, keeps it from being written. Try again, or set MEHLER_CACHE to another folder',
  ],
  [/checksum/i, `What came is not the published archive. Sign in to the network if it asks you to, or ${ELSEWHERE}`],
  [
    /certificate/i,
    "If this network inspects HTTPS, set NODE_EXTRA_CA_CERTS to the file of its authority's certificate",
  ],
  [/Proxy response \(407\)/, 'The proxy wants a password: set HTTPS_PROXY=http://NAME:PASSWORD@HOST:PORT'],
  [/Response code|Proxy response/, `The server refused: try again later, or ${ELSEWHERE}`],
]

/**
 * Reduces the log of Electron's installer to the cause of its failure, and a line on what to do.
 * @param {string} log
 * @param {{ proxied: boolean }} route
 */
export function explainFailure(log, { proxied }) {
  const broken = /(?<= errored - ).*/.exec(log)?.[0]
  const cause = broken || (/^\w*Error.*/m.exec(log)?.[0] ?? log.trim().split('\n').slice(-1)[0])
  const connect = proxied ? 'Check the proxy that HTTPS_PROXY or npm names' : 'Connect to the network, set HTTPS_PROXY'
  const otherwise = broken === undefined ? `Try again, or ${ELSEWHERE}` : `${connect}, or ${ELSEWHERE}`
  return `${cause}\n${ADVICE.find(([sign]) => sign.test(cause))?.[1] ?? otherwise}.`
}
