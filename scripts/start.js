import { chdir, env } from 'node:process'

// npm moves to the project's root, but the paths on a command line are relative to where it was typed.
chdir(env.INIT_CWD ?? '.')
await import('../bin/mehler-lab.js')
