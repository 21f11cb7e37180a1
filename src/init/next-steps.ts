/** What `init` says last. No I/O. */
import { groupBy } from '../base/json.ts'
import { listOf, shellWord } from '../base/words.ts'
import type { Choice } from './choose-apps.ts'
import type { StepSettings } from './files.ts'
import { nameOfJob, type OldJob, type OldPreview } from './old-steps.ts'

export interface Written {
  workflow: string
  action: string
  branch: string
  choice: Choice
  oldPreviews: OldPreview[]
  deploy: StepSettings
  preview?: StepSettings
  apps: string[]
  /** Ignore files that let a workflow into the build. */
  ignoreFiles: string[]
}

function oldJobSteps(all: (OldJob & Pick<OldPreview, 'unknown' | 'sharesJob'>)[], page: string): string[] {
  return [...groupBy(all, nameOfJob)].map(([name, jobs]) => {
    const unknown = [...new Set(jobs.flatMap((job) => job.unknown))]
    const differences = [...new Set(jobs.flatMap((job) => job.differences))]
    const neededBy = jobs[0]?.sharesJob ? [] : (jobs[0]?.neededBy ?? [])
    return [
      jobs[0]?.sharesJob ? `Delete the fly-pr-review-apps step that the job ${name} runs.` : `Delete the job ${name}.`,
      neededBy.length > 0 &&
        `Take it out of the \`needs\` of ${listOf(neededBy)}, which will then no longer wait for this deploy.`,
      unknown.length > 0 && `Not carried over: ${unknown.join(', ')}. flyplan's ${page} says what takes their place.`,
      differences.length > 0 && `It ${listOf(differences)}. The new job does not: copy over what you need.`,
    ]
      .filter(Boolean)
      .join('\n   ')
  })
}

function tokenSteps({ choice, oldPreviews, apps, preview, deploy }: Written): string[] {
  const tokens = new Set(choice.replaced.map(({ token }) => token))
  const kind = apps.length === 1 ? `deploy --app ${apps.join()}` : 'org'
  const steps: string[] = []
  if (tokens.size === 0 || tokens.has(undefined))
    steps.push(`Give the repository a token:\n   fly tokens create ${kind} | gh secret set FLY_API_TOKEN`)
  else if (tokens.size > 1)
    steps.push(
      `One step now deploys every app, so ${deploy.inputs['fly-token']} must be an organization token:\n   fly tokens create org`,
    )
  if (preview && !oldPreviews[0]?.token)
    steps.push(
      'Give previews a token that can create apps:\n   fly tokens create org | gh secret set FLY_PREVIEW_TOKEN',
    )
  const isMissing =
    preview &&
    (deploy.inputs.env ??
      deploy.inputs['build-secrets'] ??
      Object.keys(deploy.env)[0] ??
      /secrets\./.exec(`${deploy.inputs['build-args']} ${deploy.inputs.vars}`))
  if (isMissing)
    steps.push("The preview step has none of the deploy's `env` or secrets. Give it values that unmerged code may see.")
  return steps
}

export function nextSteps(written: Written): string {
  const { workflow, action, branch, choice, oldPreviews, ignoreFiles } = written
  const goesWithDeploy = (preview: OldJob): boolean => choice.replaced.map(nameOfJob).includes(nameOfJob(preview))
  const steps = [
    ...(action.startsWith('OWNER/') ? [`In ${workflow}, replace OWNER with the account that hosts flyplan.`] : []),
    ...tokenSteps(written),
    ...oldJobSteps([...choice.replaced, ...oldPreviews.filter(goesWithDeploy)], 'docs/from-flyctl.md'),
    ...oldJobSteps(
      oldPreviews.filter((each) => !goesWithDeploy(each)),
      'docs/previews.md',
    ),
    ...ignoreFiles.map(
      (file) =>
        `An edit to a workflow would rebuild the app. To stop that:\n   printf '\\n.github\\n' >> ${shellWord(file)}`,
    ),
    `Commit this, and open a pull request against ${branch}. flyplan comments with its plan, and deploys when you merge.`,
  ]
  return [
    `Every merge to ${branch} will deploy ${listOf(written.apps) || 'what the manifest declares'}.\n`,
    ...choice.leftOut.map((line) => `${line}\n`),
    'Next:',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
  ].join('\n')
}
