// Windows on one display share its focus, pointer and clipboard, so each of Vitest's workers takes its own.
const displays = JSON.parse(process.env.MEHLER_TEST_DISPLAYS ?? '[]')
Object.assign(process.env, displays[Number(process.env.VITEST_POOL_ID) - 1])
