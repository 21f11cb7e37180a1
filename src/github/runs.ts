import type { GitHub } from './client.ts'

/** When a workflow run was first started. A private repository tells only a token with `actions: read`. */
export async function firstStartOf({ octokit, repo }: GitHub, run: number): Promise<number | undefined> {
  const reply = await octokit.rest.actions.getWorkflowRun({ ...repo, run_id: run }).catch(() => undefined)
  return Date.parse(reply?.data.created_at ?? '') || undefined
}
