/**
 * As it loads, the toolkit parses the event and builds proxy agents, and crashes on what it cannot read. flyplan uses
 * neither and explains both faults itself, so those variables are hidden meanwhile.
 */
const READ_ON_LOAD = /^(GITHUB_EVENT_PATH|HTTPS?_PROXY)$/i

async function load() {
  const hidden = Object.entries(process.env).filter(([name]) => READ_ON_LOAD.test(name))
  for (const [name] of hidden) delete process.env[name]
  try {
    return await import('@actions/github')
  } finally {
    Object.assign(process.env, Object.fromEntries(hidden))
  }
}

export const { getOctokit } = await load()
