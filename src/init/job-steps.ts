/** What `init` says to do with each old job that it replaces. No I/O. */
import { groupBy } from '../base/json.ts'
import { listOf } from '../base/words.ts'
import { type AwaitedJob, type JobName, nameOfJob, type OldDeploy, type OldJob, type OldPreview } from './old-steps.ts'

type Line = string | false

const AFTER_TESTS = '"Deploy after the tests pass" in flyplan\'s docs/recipes.md'

const isAmong = (jobs: JobName[], job: JobName): boolean => jobs.map(nameOfJob).includes(nameOfJob(job))
const distinct = (texts: string[]): string[] => [...new Set(texts)]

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
function laterJobLines(job: OldJob, deleted: OldJob[]): Line[] {
  const { file } = job
  const staying = waitingFor(job, deleted)
  const beside = listOf(distinct(staying.filter((each) => each.file === file).map((each) => each.job)))
  const following = distinct(staying.map((each) => each.file)).filter((other) => other !== file)
  const gates = listOf(job.gates.map((key) => (key === 'environment' ? 'required reviewers' : `\`${key}\``)))
  return [
    beside !== '' && `Change the \`needs\` of ${beside}, which will then no longer wait for this deploy.`,
    beside !== '' &&
      gates !== '' &&
      !job.sharesJob &&
      `Carry over this job's ${gates} to ${beside}, which would otherwise run where this job did not.`,
    following.length > 0 &&
      `The end of this job's workflow starts ${listOf(following)}, which will no longer follow this deploy. Check that \`workflow_run\`, or replace it.`,
  ]
}

/** The order of the deploys themselves goes into the manifest. Any other job that it waits for is the user's to keep. */
function earlierJobLines(job: OldJob, replaced: OldJob[], workflow: string): Line[] {
  const staying = job.waitsFor.filter((each) => !isAmong(replaced, each))
  const followsDeploy = ({ after }: AwaitedJob): boolean => after.some((earlier) => isAmong(replaced, earlier))
  const between = staying.filter(followsDeploy).map((each) => each.job)
  const before = staying.filter((each) => !followsDeploy(each))
  const beside = before.filter(({ file }) => file === job.file)
  return [
    beside.length > 0 && neededJobsLine(beside, workflow),
    beside.length < before.length &&
      `It waits for another workflow. The new job does not. To keep that, see ${AFTER_TESTS}.`,
    between.length > 0 &&
      `It waits for ${listOf(between)}, between two deploys that are now one step. To keep that, give each app a job of its own, with the input \`only\`.`,
  ]
}

/** The new workflow runs for pull requests too, so a job that deploys must never be copied into it. */
function neededJobsLine(jobs: AwaitedJob[], workflow: string): string {
  const names = jobs.map(({ job }) => job)
  const lost = `It waits for ${listOf(names)}. The new job does not.`
  if (jobs.some(({ mayDeploy }) => mayDeploy)) return `${lost} To keep that, see ${AFTER_TESTS}.`
  const all = distinct(jobs.flatMap((each) => [...each.after, each]).map(({ job }) => job))
  return [
    `${lost} To keep that, copy ${all.length > 1 ? listOf(all) : 'that job'} into ${workflow}, and give the job fly \`needs: [${names.join(', ')}]\`.`,
    `What you copy must run for pull requests too. If it must not, as with a migration, see ${AFTER_TESTS}.`,
  ].join('\n   ')
}

function deleteLines(job: OldJob, hasDeploy: boolean, hasPreview: boolean): Line[] {
  const name = nameOfJob(job)
  if (!job.sharesJob) return [`Delete the job ${name}.`]
  return [
    hasDeploy && `Delete the step that deploys a merge from the job ${name}. Keep the job for its other deploy.`,
    hasPreview && `Delete the fly-pr-review-apps step that the job ${name} runs.`,
  ]
}

export function oldJobSteps(deploys: OldDeploy[], previews: OldPreview[], workflow: string): string[] {
  const byJob = [...groupBy([...deploys, ...previews], nameOfJob)]
  const deleted = byJob.flatMap(([, [first]]) => (first && !first.sharesJob ? first : []))
  return byJob.flatMap(([name, steps], index) => {
    const [first] = steps
    if (!first) return []
    const ownDeploys = deploys.filter((each) => nameOfJob(each) === name)
    const unknown = distinct(steps.flatMap((step) => step.unknown))
    const lostFiles = distinct(steps.flatMap(({ checkout }) => checkout.unknown))
    const differences = distinct(steps.flatMap((step) => step.differences))
    const images = distinct(ownDeploys.flatMap(({ image }) => image ?? []))
    const [hasDeploy, hasPreview] = [ownDeploys.length > 0, steps.length > ownDeploys.length]
    const pages = [hasDeploy && 'docs/from-flyctl.md', hasPreview && 'docs/previews.md'].filter(
      (page) => page !== false,
    )
    const isLastInFile = byJob.slice(index + 1).every(([, [later]]) => later?.file !== first.file)
    const lines = [
      ...deleteLines(first, hasDeploy, hasPreview),
      ...(hasDeploy || !first.sharesJob ? laterJobLines(first, deleted) : []),
      hasDeploy &&
        first.sharesJob &&
        'Any later step of that job, such as a migration, will no longer wait for the deploy.',
      unknown.length > 0 &&
        `Not carried over: ${unknown.join(', ')}. For what takes their place, see flyplan's ${listOf(pages)}.`,
      ...earlierJobLines(first, [...deleted, ...deploys], workflow),
      differences.length > 0 && `It ${listOf(differences)}. The new job does not: copy over what you need.`,
      lostFiles.length > 0 && `The new job lacks ${listOf(lostFiles)}. Add what the build needs.`,
      images.length > 0 &&
        `flyplan deploys ${listOf(images)}, and does not build it. Keep whatever pushes it, and have that end before flyplan's step.`,
      first.hasPathFilter &&
        'It runs only when certain paths change. Now any merge that changes an app will deploy it. Do not copy that filter: if it decided when to release, see "Production on tags" in flyplan\'s docs/recipes.md.',
      isLastInFile &&
        first.inFile.every((each) => isAmong(deleted, each)) &&
        'That leaves no job in the file, so delete the whole file.',
    ]
    return lines.filter(Boolean).join('\n   ')
  })
}
