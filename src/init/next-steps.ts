/** What `init` says last. No I/O. */
import { groupBy } from '../base/json.ts'
import { listOf, shellWord } from '../base/words.ts'
import type { Choice } from './choose-apps.ts'
import type { StepSettings } from './files.ts'
import { type JobName, nameOfJob, type OldJob, type OldPreview } from './old-steps.ts'
import type { Token } from './token.ts'

export interface Written {
  workflow: string
  action: string
  branch: string
  choice: Choice
  oldPreviews: OldPreview[]
  deploy: StepSettings
  preview?: StepSettings
  token: Token
  previewToken: Token
  /** Empty if the config could not be read. */
  apps: string[]
  /** Ignore files that let a workflow into the build. */
  ignoreFiles: string[]
}

type Replaced = OldJob & Pick<OldPreview, 'unknown' | 'sharesJob'>

/** The jobs that stay and wait for this one, also through others that go. */
function waitingFor(job: OldJob, deleted: OldJob[]): JobName[] {
  const others = deleted.filter((each) => each !== job)
  return job.neededBy.flatMap((next) => {
    if (nameOfJob(next) === nameOfJob(job)) return []
    const going = others.find((each) => nameOfJob(each) === nameOfJob(next))
    return going ? waitingFor(going, others) : next
  })
}

/** Deleting a job also takes away what it kept other jobs from. */
function waitingLines(job: OldJob, deleted: OldJob[]): (string | false)[] {
  const { file } = job
  const staying = waitingFor(job, deleted)
  const beside = listOf([...new Set(staying.filter((each) => each.file === file).map((each) => each.job))])
  const following = [...new Set(staying.map((each) => each.file))].filter((other) => other !== file)
  const gates = listOf(job.gates.map((key) => (key === 'environment' ? 'required reviewers' : `\`${key}\``)))
  return [
    beside !== '' && `Change the \`needs\` of ${beside}, which will then no longer wait for this deploy.`,
    beside !== '' &&
      gates !== '' &&
      `Carry over this job's ${gates} to ${beside}, which would otherwise run where this job did not.`,
    following.length > 0 &&
      `The end of this job's workflow starts ${listOf(following)}, which will no longer follow this deploy. Check that \`workflow_run\`, or replace it.`,
  ]
}

function oldJobSteps(deploys: Replaced[], previews: Replaced[]): string[] {
  const byJob = [...groupBy([...deploys, ...previews], nameOfJob)]
  const deleted = byJob.flatMap(([, [first]]) => (first && !first.sharesJob ? first : []))
  const isDeleted = (job: JobName): boolean => deleted.map(nameOfJob).includes(nameOfJob(job))
  return byJob.flatMap(([name, steps], index) => {
    const [first] = steps
    if (!first) return []
    const unknown = [...new Set(steps.flatMap((step) => step.unknown))]
    const differences = [...new Set(steps.flatMap((step) => step.differences))]
    const pages = [...new Set(steps.map((step) => (deploys.includes(step) ? 'from-flyctl' : 'previews')))]
    const isLastInFile = byJob.slice(index + 1).every(([, [later]]) => later?.file !== first.file)
    return [
      isDeleted(first) ? `Delete the job ${name}.` : `Delete the fly-pr-review-apps step that the job ${name} runs.`,
      ...(isDeleted(first) ? waitingLines(first, deleted) : []),
      unknown.length > 0 &&
        `Not carried over: ${unknown.join(', ')}. For what takes their place, see flyplan's ${listOf(pages.map((page) => `docs/${page}.md`))}.`,
      differences.length > 0 && `It ${listOf(differences)}. The new job does not: copy over what you need.`,
      isLastInFile && first.inFile.every(isDeleted) && 'That leaves no job in the file, so delete the whole file.',
    ]
      .filter(Boolean)
      .join('\n   ')
  })
}

function tokenSteps({ choice, token, previewToken, apps, preview, deploy }: Written): string[] {
  const kind = apps.length === 1 ? `deploy --app ${apps.join()}` : 'org'
  const steps: string[] = []
  if (token.newSecret)
    steps.push(`Give the repository a token:\n   fly tokens create ${kind} | gh secret set ${token.newSecret}`)
  else if (choice.replaced.some((each) => each.token !== token.value))
    steps.push(
      `One step now deploys every app, so ${token.value} must be an organization token:\n   fly tokens create org`,
    )
  if (preview && previewToken.newSecret)
    steps.push(
      `Give previews a token that can create apps:\n   fly tokens create org | gh secret set ${previewToken.newSecret}`,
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
  const steps = [
    ...(action.startsWith('OWNER/') ? [`In ${workflow}, replace OWNER with the account that hosts flyplan.`] : []),
    ...tokenSteps(written),
    ...oldJobSteps(choice.replaced, oldPreviews),
    ...ignoreFiles.map(
      (file) =>
        `An edit to a workflow would rebuild the app. To stop that:\n   printf '\\n.github\\n' >> ${shellWord(file)}`,
    ),
    `Commit this, and open a pull request against ${branch}. flyplan comments with its plan, and deploys when you merge.`,
  ]
  return [
    `Every merge to ${branch} will deploy ${listOf(written.apps) || 'what the config declares'}.\n`,
    ...choice.leftOut.map((line) => `${line}\n`),
    'Next:',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
  ].join('\n')
}
