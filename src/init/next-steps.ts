/** What `init` says last. No I/O. */
import { listOf, shellWord } from '../base/words.ts'
import type { Choice } from './choose-apps.ts'
import type { StepSettings } from './files.ts'
import { oldJobSteps } from './job-steps.ts'
import type { OldPreview } from './old-steps.ts'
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

function tokenSteps({ token, previewToken, apps, preview, deploy }: Written): string[] {
  const kind = apps.length === 1 ? `deploy --app ${apps.join()}` : 'org'
  const steps: string[] = []
  if (token.newSecret)
    steps.push(`Give the repository a token:\n   fly tokens create ${kind} | gh secret set ${token.newSecret}`)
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
    ...oldJobSteps(choice.replaced, oldPreviews, workflow),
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
