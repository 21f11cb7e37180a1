/** Which of the step's variables Terraform gets. Providers are other people's code, so the rest stay out. */
import { UserError } from '../../base/errors.ts'
import { filterKeys, mapValues } from '../../base/json.ts'
import type { Env, Run } from '../../model/run.ts'
import type { KnownSecrets } from './secrets.ts'
import type { TerraformSpec } from './spec.ts'

/** TF_LOG would print requests with their credentials. */
const OWN = /^(TF_(?!LOG)|TOFU_|TFE_|XDG_\w+_(HOME|DIRS)$|CI$)/
/** What the built-in backends read, and what the clouds' login actions set. */
const BACKENDS = /^(AWS_|GOOGLE_|GCLOUD_|CLOUDSDK_|ARM_|AZURE_|CONSUL_|KUBE_|KUBECONFIG$|PG_|PG[A-Z]+$)/
/** For fetching modules. */
const GIT = /^(SSH_AUTH_SOCK|GIT_SSH|GIT_SSH_COMMAND|GIT_SSL_CAINFO|GIT_CONFIG_\w+)$/
const SECRET = /^TF_TOKEN_|^GIT_CONFIG_VALUE_|_(TOKEN|SECRET|ACCESS_KEY|CONN_STR|ENCRYPTION|CREDENTIALS)$|PASSWORD$/

/** Masks the secrets among them, and adds them to `secrets`: Terraform can copy one into a field that it does not mark. */
export function terraformEnv(run: Run, spec: TerraformSpec, sensitiveVariables: string[], secrets?: KnownSecrets): Env {
  const inherited = filterKeys(run.env, (name) => OWN.test(name) || BACKENDS.test(name) || GIT.test(name))
  const named = mapValues(spec.secrets, (variable) => {
    const value = run.env[variable]
    if (value) return value
    throw new UserError(
      `${spec.name} needs the variable ${variable}, which is empty or not set.`,
      "Set it in the step's env. Terraform needs its credentials to plan, too.",
    )
  })
  const isSecret = (name: string): boolean =>
    SECRET.test(name) || sensitiveVariables.some((variable) => name === `TF_VAR_${variable}`)
  const values = Object.values({ ...filterKeys(inherited, isSecret), ...named }).flatMap((value) => value || [])
  for (const value of values) run.mask(value)
  secrets?.add(values)
  return {
    ...inherited,
    ...spec.env,
    ...named,
    ...(spec.workspace && { TF_WORKSPACE: spec.workspace }),
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
    CHECKPOINT_DISABLE: '1',
  }
}
